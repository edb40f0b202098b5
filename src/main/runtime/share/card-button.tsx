import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { useArcade } from '../ui/context';
import { Button } from '../ui/screen';
import { postingWords } from '../words/posting';
import { cardComposer } from './card-note';
import { Composer, type Draft } from './composer';
import { tidyName } from './picture';
import { PictureDialog } from './picture-dialog';
import { type PostOffice, postOffice } from './post-office';
import { isPosted, type Posting } from './posting';

interface CardButtonProps {
  /** Unique to the result on the card. Each account posts a card only once. */
  cardId: string;
  draw(name: string | undefined): Promise<File>;
  /** The text that the note starts with, and that goes with a shared picture. */
  note: string;
  hashtag: string;
  description: string;
}

/** Each account has its own, since the card bears its name. */
const drafts = new WeakMap<Posting, Draft>();

/** Shares or downloads a card on the web. In a shell it posts the card, and shows only while that is possible. */
export function CardButton(props: CardButtonProps) {
  const arcade = useArcade();
  const office = postOffice(arcade);
  if (office?.publisher.upload) return <PostButton key={props.cardId} office={office} {...props} />;
  return arcade.host.files ? <ShareButton {...props} /> : null;
}

function ShareButton({ draw, note, description }: CardButtonProps) {
  const [picture, setPicture] = useState<File>();
  return (
    <>
      <Button class="card-button" onClick={() => draw(undefined).then(setPicture)}>
        {postingWords.card.share}
      </Button>
      {picture && (
        <PictureDialog
          title={postingWords.card.title}
          picture={picture}
          description={description}
          shareText={note}
          onClose={() => setPicture(undefined)}
        />
      )}
    </>
  );
}

function PostButton({ office, cardId, draw, note, hashtag, description }: CardButtonProps & { office: PostOffice }) {
  const { publisher } = office;
  // The note may still be on its way when this first shows, so only the player's own wording is held.
  const edited = useSignal<string | undefined>(undefined);
  const [openFor, setOpenFor] = useState<Posting>();
  const [drawing, setDrawing] = useState(false);
  if (!publisher.account.value) return null;
  const posting = office.postingOf(cardId);

  const open = async () => {
    if (!drafts.has(posting)) {
      setDrawing(true);
      const name = tidyName((await publisher.profileName()) ?? '');
      const picture = await draw(name || undefined).finally(() => setDrawing(false));
      const { width, height } = await createImageBitmap(picture);
      const card = { picture, width, height, description, hashtag };
      drafts.set(posting, { card, compose: cardComposer(card, publisher) });
    }
    setOpenFor(posting);
  };

  const posted = isPosted(posting.state.value);
  const draft = openFor === posting && drafts.get(posting);
  return (
    <>
      <Button class="card-button" disabled={posted || drawing} onClick={open}>
        {posted ? postingWords.card.posted : postingWords.card.post}
      </Button>
      {draft && (
        <Composer posting={posting} draft={draft} note={note} edited={edited} onClose={() => setOpenFor(undefined)} />
      )}
    </>
  );
}
