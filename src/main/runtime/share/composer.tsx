import type { Signal } from '@preact/signals';
import { Button, Dialog, Primary } from '../ui/screen';
import { usePictureUrl } from './picture';
import { isPosted, MAX_NOTE_LENGTH, type Posting, type PostingState } from './posting';

const MESSAGES: Record<PostingState, string> = {
  editing: 'The picture and the note will be public.',
  uploading: 'Uploading the picture. Your shell may ask you first.',
  publishing: 'Posting the note. Your shell may ask you first.',
  tooLong: `The note is too long. Shorten it to ${MAX_NOTE_LENGTH.toLocaleString('en')} characters.`,
  uploadDeclined: 'The upload was declined, so nothing was posted.',
  uploadFailed: 'Your shell could not upload the picture, so nothing was posted.',
  uploadSilent: 'Your shell did not answer the upload, so nothing was posted.',
  signedOut: 'You are no longer signed in as the same person, so the note was not posted.',
  declined: 'The picture is uploaded, but the note was declined. You can try again.',
  noRelays: 'The picture is uploaded, but no relay took the note. Check your relay list and try again.',
  notAllowed: 'The picture is uploaded, but this shell does not allow the game to post notes.',
  noReply: 'Your shell did not answer, so the note may or may not be out. Trying again cannot post it twice.',
  posted: 'Posted!',
  partlyPosted: 'Posted, though some of your relays did not take it.',
};

interface ComposerProps {
  posting: Posting;
  text: Signal<string>;
  onPost(): void;
  onClose(): void;
}

/** Shows exactly what will go out. Some shells sign without asking, so this is the player's only consent. */
export function Composer({ posting, text, onPost, onClose }: ComposerProps) {
  const state = posting.state.value;
  const done = isPosted(state);
  const url = usePictureUrl(posting.card.picture);
  return (
    <Dialog title="Post score card" class="composer" onBack={onClose}>
      <img src={url} alt={posting.card.description} />
      <label>
        Your note
        <textarea
          rows={3}
          dir="auto"
          readOnly={done || posting.busy || posting.unanswered.value !== undefined}
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="message" role="status" data-state={state}>
        {MESSAGES[state]}
      </p>
      <div class="buttons">
        {!done && <Button onClick={onClose}>Back</Button>}
        <Primary aria-disabled={posting.busy} onClick={done ? onClose : onPost}>
          {done ? 'Done' : state === 'editing' || posting.busy ? 'Post' : 'Try again'}
        </Primary>
      </div>
    </Dialog>
  );
}
