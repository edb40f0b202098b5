import { useEffect, useState } from 'preact/hooks';
import { tidySeed } from '../../../shared/runtime/seed-text';
import { everyoneIn, type Guest } from '../../draft/draft';
import type { FaceBox } from '../../faces/detector';
import { Modal } from '../../ui/modal';
import { Check } from '../fields';
import { draft, photoQueue } from '../store';
import { facesIn, firstFraming } from './find-faces';
import { openPhoto, release, turned } from './open-photo';
import { Studio } from './studio';

interface Searched {
  photo: HTMLCanvasElement;
  faces: FaceBox[];
}

function nextPhoto(): void {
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

function NextPhotoButton() {
  return (
    <button type="button" onClick={nextPhoto}>
      {photoQueue.value.files.length > 1 ? 'Nächstes Foto' : 'Zurück'}
    </button>
  );
}

/** Asks about each face in turn. After the last, the host may frame any that were missed. */
function Faces({ file, photo, faces, onTurn }: Searched & { file: File; onTurn(): void }) {
  const everyone = everyoneIn(draft.value);
  const asked = everyone.find(({ number }) => number === photoQueue.value.owner);
  const largest = faces.findIndex(({ side }) => faces.every((other) => other.side <= side));
  const [index, setIndex] = useState(asked ? Math.max(0, largest) : 0);
  const [wantsMore, setWantsMore] = useState(false);
  const isLast = index >= faces.length - 1;
  const count = faces.length > 1 && index < faces.length ? `Gesicht ${index + 1} von ${faces.length}` : '';
  const isOnlyFace = faces.length <= 1 && index === 0;
  return (
    <>
      <h3>{[count, asked ? '' : 'Wer ist das?'].filter(Boolean).join(': ')}</h3>
      <Studio
        key={index}
        photo={photo}
        firstFraming={() => firstFraming(photo, faces[index])}
        asked={asked}
        named={isOnlyFace ? namedIn(file, everyone) : undefined}
        onTurn={onTurn}
        onGiven={() => (asked || (isLast && !wantsMore) ? nextPhoto() : setIndex(index + 1))}
      />
      {isLast && !asked && (
        <Check label="Danach noch jemand aus diesem Foto" checked={wantsMore} onChange={setWantsMore} />
      )}
      <div class="row foot">
        <NextPhotoButton />
        {faces.length > 1 && (asked || !isLast) && (
          <button type="button" onClick={() => setIndex((index + 1) % faces.length)}>
            {asked ? 'Anderes Gesicht' : 'Auslassen'}
          </button>
        )}
      </div>
    </>
  );
}

function Photo({ file }: { file: File }) {
  const [searched, setSearched] = useState<Searched>();
  const [fault, setFault] = useState<string>();
  const search = async (photo: HTMLCanvasElement) => {
    setSearched(undefined);
    setSearched({ photo, faces: await facesIn(photo) });
  };
  useEffect(() => {
    openPhoto(file).then(search, (error: Error) => setFault(error.message));
  }, []);
  useEffect(() => () => searched && release(searched.photo), [searched]);
  if (searched) return <Faces file={file} {...searched} onTurn={() => search(turned(searched.photo))} />;
  return (
    <>
      <p class={fault ? 'alarm' : 'hint waiting'} role="status">
        {fault ?? '🔍 Die Werkstatt sucht Gesichter …'}
      </p>
      {fault && <NextPhotoButton />}
    </>
  );
}

/** Works through the photos that the host has picked, one at a time. */
export function PhotoDialog({ file }: { file: File }) {
  const waiting = photoQueue.value.files.length - 1;
  return (
    <Modal title={waiting > 0 ? `Foto (danach noch ${waiting})` : 'Foto'} onClose={close}>
      <Photo key={file} file={file} />
    </Modal>
  );
}
