import type { ComponentChildren } from 'preact';
import { useArcade } from '../ui/context';
import { Button, Dialog, Primary } from '../ui/screen';
import { postingWords } from '../words/posting';
import { type Compose, isPosted, type Posting, PUBLIC_RELAYS } from './posting';

interface PostingDialogProps {
  title: string;
  posting: Posting;
  compose: Compose;
  /** Where it goes, if not to the account's own relays. The children must name them. */
  relays?: readonly string[];
  onClose(): void;
  /** Exactly what will be public. */
  children: ComponentChildren;
}

/** Some shells sign without asking, so this dialog is the player's only consent. */
export function PostingDialog({ title, posting, compose, relays, onClose, children }: PostingDialogProps) {
  const { words } = useArcade();
  const state = posting.state.value;
  const busy = posting.busy.value;
  const done = isPosted(state);
  const offersRelays = state === 'noRelayList';
  const message = [
    postingWords.states[state],
    offersRelays && postingWords.publicRelays(PUBLIC_RELAYS.map((url) => new URL(url).host).join(', ')),
    posting.unanswered.value && !busy && state !== 'noReply' && postingWords.mayBeOut,
  ];
  const retry = offersRelays ? postingWords.postThere : postingWords.tryAgain;
  const post = () => posting.post(compose, offersRelays ? PUBLIC_RELAYS : relays);
  return (
    <Dialog title={title} class="composer" pauses onBack={onClose}>
      {children}
      <p class="message" role="status" data-state={state}>
        {message.filter(Boolean).join(' ')}
      </p>
      <div class="buttons">
        {!done && <Button onClick={onClose}>{words.back}</Button>}
        <Primary aria-busy={busy} onClick={done ? onClose : post}>
          {done ? postingWords.done : state === 'editing' || busy ? postingWords.post : retry}
        </Primary>
      </div>
    </Dialog>
  );
}
