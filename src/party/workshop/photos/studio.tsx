import { useState } from 'preact/hooks';
import { PLAIN_LOOK } from '../../../shared/kronkorken/content/look';
import { everyoneIn, type Guest } from '../../draft/draft';
import { PARTS } from '../../draft/parts';
import { lookOfGuest } from '../../draft/party-of';
import type { Framing } from '../../faces/framing';
import { framePhoto } from '../../portraits/framed-photo';
import { lookInPhoto } from '../../portraits/look-in-photo';
import { PHOTO_SIZE, packPhoto } from '../../portraits/packed-photo';
import { pixelate } from '../../portraits/pixelate';
import { PixelPicture } from '../../ui/pixel-picture';
import { draft, editGuest } from '../store';
import { useSettled } from '../use-settled';
import { Framer } from './framer';
import { framedPixels } from './open-photo';

/** The pixel art follows the photo once that has stood still for this long. */
const SETTLE_MS = 60;
/** A second tap this soon was meant for the face before. */
const SECOND_TAP_MS = 450;

function give(guest: Guest, colours: readonly number[]): void {
  const { cloth, ...own } = lookInPhoto(colours, guest.female);
  const keepsCostume = guest.role && PARTS[guest.role].costume.cloth !== undefined;
  editGuest(guest.number, {
    photo: packPhoto(colours),
    look: { ...guest.look, ...own, ...(cloth !== undefined && !keepsCostume && { cloth }) },
  });
}

/** Those without a photo come first, and each lot by the alphabet. */
function Names({ disabled, onChoose }: { disabled: boolean; onChoose(guest: Guest): void }) {
  const guests = everyoneIn(draft.value).sort(
    (one, other) => Number(!other.photo) - Number(!one.photo) || one.name.trim().localeCompare(other.name.trim(), 'de'),
  );
  return (
    <div class="row names">
      {guests.map((guest) => (
        <button
          key={guest.number}
          type="button"
          class={guest.photo ? 'done' : ''}
          disabled={disabled}
          onClick={() => onChoose(guest)}
        >
          {guest.photo && '✓ '}
          {guest.name || 'Ohne Namen'}
        </button>
      ))}
    </div>
  );
}

interface StudioProps {
  photo: HTMLCanvasElement;
  firstFraming(): Framing;
  /** Whose photo the host set out to pick. */
  asked?: Guest;
  /** Whom the file's name names. */
  named?: Guest;
  onTurn(): void;
  onGiven(): void;
}

/** One face of a photo: its framing, its portrait, and whose it is. */
export function Studio({ photo, firstFraming, asked, named, onTurn, onGiven }: StudioProps) {
  const [framing, setFraming] = useState(firstFraming);
  const isFresh = !useSettled(true, SECOND_TAP_MS, false);
  const settled = useSettled(framing, SETTLE_MS);
  const likely = asked ?? named;
  const pixelArtOf = (square: Framing) => pixelate(framedPixels(photo, square, PHOTO_SIZE).data);
  const choose = (guest: Guest) => {
    give(guest, pixelArtOf(framing));
    onGiven();
  };
  return (
    <>
      <div class="studio">
        <Framer photo={photo} framing={framing} onChange={setFraming} />
        <div class="stack">
          <PixelPicture
            class="portrait"
            label="Das Pixel-Porträt"
            version={JSON.stringify(settled)}
            paint={() => framePhoto(pixelArtOf(settled), likely ? lookOfGuest(likely) : PLAIN_LOOK)}
          />
          <p class="hint">Gesicht ins Oval, Augen auf die Striche.</p>
          <button type="button" onClick={onTurn}>
            ↻ Drehen
          </button>
        </div>
      </div>
      {likely && (
        <button type="button" class="primary" disabled={isFresh} onClick={() => choose(likely)}>
          {asked ? 'Foto übernehmen' : `Das ist ${likely.name}`}
        </button>
      )}
      {!asked && <Names disabled={isFresh} onChoose={choose} />}
    </>
  );
}
