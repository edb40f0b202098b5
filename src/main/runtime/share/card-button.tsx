import { useSignal } from '@preact/signals';
import { useMemo, useRef, useState } from 'preact/hooks';
import { createPublisher } from '#host';
import { useArcade } from '../ui/context';
import { Button } from '../ui/screen';
import { Composer } from './composer';
import { tidyName } from './picture';
import { PictureDialog } from './picture-dialog';
import { isPosted, Posting } from './posting';
import type { Publisher } from './publisher';

interface CardButtonProps {
  /** Unique to the result on the card. A card is posted only once, even across reloads. */
  cardId: string;
  draw(name: string | undefined): Promise<File>;
  /** The text that the note starts with. */
  note: string;
  hashtag: string;
  description: string;
}

let shellPublisher: Publisher | undefined;

/** Shares or downloads a card on the web. In a shell it posts the card, and shows only while that is possible. */
export function CardButton(props: CardButtonProps) {
  const { host } = useArcade();
  // Made on first use, so that a game's first second spends no shell call on it.
  const publisher = useMemo(() => (shellPublisher ??= createPublisher()), []);
  if (publisher) return <PostButton key={props.cardId} publisher={publisher} {...props} />;
  return host.files ? <ShareButton {...props} /> : null;
}

function ShareButton({ draw, description }: CardButtonProps) {
  const [picture, setPicture] = useState<File>();
  return (
    <>
      <Button class="card-button" onClick={() => draw(undefined).then(setPicture)}>
        Share score card
      </Button>
      {picture && (
        <PictureDialog
          title="Score card"
          picture={picture}
          description={description}
          onClose={() => setPicture(undefined)}
        />
      )}
    </>
  );
}

function PostButton({
  publisher,
  cardId,
  draw,
  note,
  hashtag,
  description,
}: CardButtonProps & { publisher: Publisher }) {
  const { preferences } = useArcade();
  const text = useSignal(note);
  // Each account has its own, since the card bears its name.
  const postings = useRef(new Map<string, Posting>()).current;
  const [openFor, setOpenFor] = useState<string>();
  const [drawing, setDrawing] = useState(false);
  const account = publisher.account.value;
  if (!account) return null;

  const open = async () => {
    if (!postings.has(account)) {
      setDrawing(true);
      const name = tidyName((await publisher.profileName()) ?? '');
      const picture = await draw(name || undefined).finally(() => setDrawing(false));
      const { width, height } = await createImageBitmap(picture);
      postings.set(account, new Posting({ picture, width, height, description, hashtag }, publisher));
    }
    setOpenFor(account);
  };
  const post = async (posting: Posting) => {
    await posting.post(text.value);
    if (isPosted(posting.state.value)) preferences.set('postedCard', cardId);
  };

  const posted = preferences.entries.value.postedCard === cardId;
  const posting = openFor === account ? postings.get(account) : undefined;
  return (
    <>
      <Button class="card-button" disabled={posted || drawing} onClick={open}>
        {posted ? 'Score card posted' : 'Post score card'}
      </Button>
      {posting && (
        <Composer posting={posting} text={text} onPost={() => post(posting)} onClose={() => setOpenFor(undefined)} />
      )}
    </>
  );
}
