import type { Signal } from '@preact/signals';
import { postingWords } from '../words/posting';
import type { Card } from './card-note';
import { usePictureUrl } from './picture';
import { type Compose, isPosted, type Posting } from './posting';
import { PostingDialog } from './posting-dialog';

export interface Draft {
  card: Card;
  compose(text: string): Compose;
}

interface ComposerProps {
  posting: Posting;
  draft: Draft;
  note: string;
  edited: Signal<string | undefined>;
  onClose(): void;
}

/** A score card and the note that goes with it. */
export function Composer({ posting, draft, note, edited, onClose }: ComposerProps) {
  const url = usePictureUrl(draft.card.picture);
  const text = edited.value ?? note;
  const sent = posting.unanswered.value;
  return (
    <PostingDialog title={postingWords.card.post} posting={posting} compose={draft.compose(text)} onClose={onClose}>
      <img src={url} alt={draft.card.description} />
      <label>
        {postingWords.card.note}
        <textarea
          rows={3}
          dir="auto"
          readOnly={isPosted(posting.state.value) || posting.busy.value || sent !== undefined}
          value={sent?.content ?? text}
          onInput={(event) => {
            edited.value = event.currentTarget.value;
          }}
        />
      </label>
    </PostingDialog>
  );
}
