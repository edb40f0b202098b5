import { useEffect, useState } from 'preact/hooks';
import { PLAIN_LOOK } from '../../shared/kronkorken/content/look';
import { tidySeed } from '../../shared/runtime/seed-text';
import { everyoneIn, type Guest } from '../draft/draft';
import { PARTS } from '../draft/parts';
import { lookOfGuest } from '../draft/party-of';
import { figureColours } from '../portraits/figure-colours';
import type { Framing } from '../portraits/find-face';
import { framePhoto } from '../portraits/framed-photo';
import { packPhoto } from '../portraits/packed-photo';
import { Modal } from '../ui/modal';
import { PixelPicture } from '../ui/pixel-picture';
import { Check } from './fields';
import { Framer } from './framer';
import { firstFraming, openPhoto, pixelArtOf, turned } from './open-photo';
import { draft, editGuest, photoQueue } from './store';
import { useSettled } from './use-settled';

/** The pixel art follows the photo once that has stood still for this long. */
const SETTLE_MS = 60;
/** A second tap this soon was meant for the photo before. */
const SECOND_TAP_MS = 450;

function skip(): void {
  photoQueue.value = { files: photoQueue.value.files.slice(1) };
}

function close(): void {
  photoQueue.value = { files: [] };
}

/** The one person whom a file's name names, as in `anna-huber.jpg`. */
function namedIn(file: File, guests: readonly Guest[]): Guest | undefined {
  const words = `-${tidySeed(file.name)}-`;
  const named = guests.filter(({ name }) => tidySeed(name) && words.includes(`-${tidySeed(name)}-`));
  return named.length === 1 ? named[0] : undefined;
}

function give(guest: Guest, colours: readonly number[]): void {
  const { cloth, ...own } = figureColours(colours);
  const keepsCostume = guest.role && PARTS[guest.role].costume.cloth !== undefined;
  editGuest(guest.number, {
    photo: packPhoto(colours),
    look: { ...guest.look, ...own, ...(cloth !== undefined && !keepsCostume && { cloth }) },
  });
}

function Studio({ file, opened }: { file: File; opened: HTMLCanvasElement }) {
  const [photo, setPhoto] = useState(opened);
  const [framing, setFraming] = useState<Framing>(() => firstFraming(opened));
  const [isGroup, setGroup] = useState(false);
  const [given, setGiven] = useState(0);
  const isFresh = useSettled(given + 1, SECOND_TAP_MS, 0) !== given + 1;
  const settled = useSettled(framing, SETTLE_MS);
  const everyone = everyoneIn(draft.value);
  const asked = everyone.find(({ number }) => number === photoQueue.value.owner);
  const likely = asked ?? (isGroup ? undefined : namedIn(file, everyone));
  const others = [...everyone.filter((guest) => !guest.photo), ...everyone.filter((guest) => guest.photo)];

  const choose = (guest: Guest) => {
    give(guest, pixelArtOf(photo, framing));
    if (isGroup) setGiven(given + 1);
    else skip();
  };
  const turn = () => {
    const next = turned(photo);
    setPhoto(next);
    setFraming(firstFraming(next));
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
            paint={() => framePhoto(pixelArtOf(photo, settled), likely ? lookOfGuest(likely) : PLAIN_LOOK)}
          />
          <button type="button" onClick={turn}>
            ↻ Drehen
          </button>
        </div>
      </div>
      <p class="hint">Schieb das Gesicht ins Oval, die Augen auf die Striche.</p>
      {likely && (
        <button type="button" class="primary" disabled={isFresh} onClick={() => choose(likely)}>
          {asked ? 'Foto übernehmen' : `Das ist ${likely.name}`}
        </button>
      )}
      {!asked && (
        <>
          <h3>Wer ist das?</h3>
          <div class="row names">
            {others.map((guest) => (
              <button
                key={guest.number}
                type="button"
                class={guest.photo ? 'done' : ''}
                disabled={isFresh}
                onClick={() => choose(guest)}
              >
                {guest.photo && '✓ '}
                {guest.name || 'Ohne Namen'}
              </button>
            ))}
          </div>
          <Check label="Gruppenfoto: mehrere Gesichter ausschneiden" checked={isGroup} onChange={setGroup} />
        </>
      )}
    </>
  );
}

/** Works through the photos that the host has picked, one at a time. */
export function PhotoDialog({ file }: { file: File }) {
  const [reading, setReading] = useState<{ file: File; photo?: HTMLCanvasElement; fault?: string }>();
  useEffect(() => {
    let wanted = true;
    openPhoto(file).then(
      (photo) => wanted && setReading({ file, photo }),
      (error: Error) => wanted && setReading({ file, fault: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [file]);
  const { photo, fault } = reading?.file === file ? reading : { photo: undefined, fault: undefined };
  const waiting = photoQueue.value.files.length - 1;
  return (
    <Modal title={waiting > 0 ? `Foto zuschneiden (noch ${waiting})` : 'Foto zuschneiden'} onClose={close}>
      {photo ? (
        <Studio file={file} opened={photo} />
      ) : (
        <p class={fault ? 'alarm' : 'hint waiting'} role="status">
          {fault ?? 'Das Foto wird geöffnet …'}
        </p>
      )}
      {(photo || fault) && (
        <button type="button" onClick={skip}>
          {waiting > 0 ? 'Nächstes Foto' : 'Zurück'}
        </button>
      )}
    </Modal>
  );
}
