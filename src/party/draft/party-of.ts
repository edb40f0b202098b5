import { HAIR, type Look, PLAIN_LOOK, SKIN } from '../../shared/kronkorken/content/look';
import { type Party, type Person, ROLES, type Role } from '../../shared/kronkorken/party/description';
import { fillIn } from '../../shared/kronkorken/party/template';
import { seedFromText } from '../../shared/runtime/seed-text';
import { oneOf } from '../../worker/kronkorken/view/pixels/noise';
import { readAddress } from '../cards/address';
import { CLOTHES } from '../portraits/game-colours';
import { type Draft, everyoneIn, type Guest, idOf, newGuest } from './draft';
import { DEPUTY, OFFICES } from './offices';
import { PARTS } from './parts';
import { ageProblem } from './problems';
import { ageOf, linesOf, tidy } from './text';

/** What an unfinished draft is shown with. */
const STAND_INS = { age: 50, place: 'Hopfenhausen' };
const FIRST_VILLAGER_NUMBER = 9000;
const POSTSCRIPT =
  'Die Kronkorken habe ich geklaut. Irgendwie musste ich {king:ihn|sie} ja aus der Burg kriegen, um die Überraschungsparty aufzubauen. Kein Wort zu {king}! {partner:Dein|Deine} {partner.name}';

/** Chance first, then the part's costume, then whatever the host or the photo has set. */
export function lookOfGuest({ number, female, role, look, without, photo }: Guest): Look {
  const byChance: Partial<Look> = {
    skin: oneOf([SKIN.fair, SKIN.fair, SKIN.warm], number, 1),
    face: oneOf(female ? ['oval', 'slim', 'round'] : ['oval', 'angular', 'round'], number, 2),
    hair: oneOf(
      female ? ['long', 'bob', 'bun', 'ponytail', 'braids'] : ['short', 'quiff', 'curls', 'slick'],
      number,
      3,
    ),
    hairColour: oneOf([HAIR.brown, HAIR.blond, HAIR.dark, HAIR.black, HAIR.red], number, 4),
    mood: oneOf(['smile', 'grin', 'laugh', 'wink'], number, 5),
    outfit: female ? 'gown' : oneOf(['tunic', 'jacket'], number, 6),
    cloth: CLOTHES[(number * 3) % CLOTHES.length],
    ...(female && { lipstick: 0xc9505a }),
    ...(!role && { holds: 'stein', idle: 'toast' }),
  };
  // A figure should look like its photo, which the part's sunglasses would spoil.
  const costume = role && { ...PARTS[role].costume, ...(photo && { glasses: undefined }) };
  const whole: Look = { ...PLAIN_LOOK, ...byChance, ...costume, ...look };
  for (const trait of without) delete whole[trait];
  return whole;
}

function villagerFor(role: Role): Guest {
  const number = FIRST_VILLAGER_NUMBER + ROLES.indexOf(role);
  return newGuest(number, { role, related: false, ...PARTS[role].villager });
}

/** "Anna Huber" is "Anna" in a sentence, but "Tante Erna" and "Dr. Huber" stay whole. */
export function calledFrom(name: string): string {
  const plain = name.replace(/\s*\(.*\)\s*/, ' ').trim() || name;
  const [first = plain] = plain.split(' ');
  return /^(?:tante|onkel|oma|opa|mama|papa|frau|herr|der|die|da|dj|.+\.|.)$/i.test(first) ? plain : first;
}

function namesOf({ name: typed, role, female, related }: Guest): Pick<Person, 'name' | 'called'> {
  const name = tidy(typed) || PARTS.king.villager.name;
  const called = calledFrom(name);
  const royal = `${female ? 'Königin' : 'König'} ${called}`;
  if (role === 'king') return { name: `${royal} I.`, called };
  if (role === 'partner' && related) return { name: royal, called };
  // A guest without a role is never spoken of, and their badge must tell two Annas apart.
  return role ? { name, called } : { name };
}

function inventedFor({ role, number }: Guest): { title: string; quote: string } {
  if (role) return PARTS[role];
  const [title = '', quote = ''] = OFFICES[(number - 1) % OFFICES.length] ?? [];
  return { title: number > OFFICES.length ? title + DEPUTY : title, quote };
}

/** The party as the game takes it: every role filled, every gap invented, every text tidy. */
export function partyOf(draft: Draft): Party {
  const guests = everyoneIn(draft);
  const villagers = ROLES.filter((role) => !guests.some((guest) => guest.role === role)).map(villagerFor);
  const cast = [...guests, ...villagers].map((guest) => {
    const { female, related } = guest;
    const person: Person = { ...namesOf(guest), female, related, title: '', quote: '', look: lookOfGuest(guest) };
    return { guest, person };
  });
  const age = ageProblem(draft.age) ? STAND_INS.age : ageOf(draft.age);
  // A draft that is used again for another birthday makes another party, with saves and results of its own.
  const id = draft.id + (seedFromText(`${namesOf(draft.honoured).called} ${age}`) % 36 ** 4).toString(36);
  const party: Party = {
    id,
    saveKey: `kronkorken.${id}`,
    age,
    place: tidy(draft.place) || STAND_INS.place,
    people: Object.fromEntries(cast.map(({ guest, person }) => [idOf(guest), person])) as Party['people'],
    lines: linesOf(draft.lines),
    postscript: '',
    address: readAddress(draft.address).address,
  };
  for (const { guest, person } of cast) {
    const { title, quote } = inventedFor(guest);
    const seenByGuest = { ...party, people: { ...party.people, me: person } };
    person.title = tidy(guest.title) || fillIn(title, seenByGuest);
    person.quote = tidy(guest.quote) || fillIn(quote, seenByGuest);
  }
  party.postscript = tidy(draft.postscript) || fillIn(POSTSCRIPT, party);
  return party;
}
