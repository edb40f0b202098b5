import photos from 'virtual:kronkorken-photos';
import type { Look } from '../../shared/kronkorken/content/look';
import { PERSON_IDS, personOf } from '../../shared/kronkorken/party/party';
import { seedFromText, tidySeed } from '../../shared/runtime/seed-text';
import { villager } from '../../worker/kronkorken/view/people/extras';
import { lookOf } from '../../worker/kronkorken/view/people/figure';
import { paintPortrait } from '../../worker/kronkorken/view/people/portrait';
import { soundsFemale } from '../draft/first-names';
import { PixelPicture } from '../ui/pixel-picture';

/** The person in the game who signs with this name: by the whole of it, or else as the only one with such a word. */
export function personNamed(signed: string): string | undefined {
  const wanted = tidySeed(signed);
  const namesOf = (id: string) => [personOf(id).name, personOf(id).called ?? ''].map(tidySeed);
  const exact = PERSON_IDS.find((id) => wanted && namesOf(id)[0] === wanted);
  const partly = PERSON_IDS.filter((id) =>
    namesOf(id).some((name) => name && (`-${name}-`.includes(`-${wanted}-`) || wanted.startsWith(`${name}-`))),
  );
  return exact ?? (partly.length === 1 ? partly[0] : undefined);
}

/** As they stand on a barrel, with a stein. */
export function lookOfSigner(name: string): Look {
  const id = personNamed(name);
  // Every third villager is a woman.
  const look = id ? lookOf(id) : villager((seedFromText(name) % 300) * 3 + Number(soundsFemale(name)));
  return { ...look, holds: 'stein', backpack: false };
}

export function Face({ name, id = personNamed(name) }: { name: string; id?: string }) {
  const photo = id && photos[id];
  if (photo) return <img class="portrait" src={photo} alt="" />;
  return (
    <PixelPicture class="portrait" version={name} paint={() => paintPortrait(id ? lookOf(id) : lookOfSigner(name))} />
  );
}
