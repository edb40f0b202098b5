import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { PARTY } from '../../shared/kronkorken/party/party';
import { resultCode } from '../../shared/kronkorken/party/result-code';
import { TITLES } from '../../shared/kronkorken/party/titles';
import { APART_MARK, codesIn, REFUSALS, readResult } from './read-result';
import { type Entry, type Outcome, type Standing, standingsOf, withResult } from './standings';

/** Each game has a key of its own, since a camera app opens a new tab for every scan and all of them write. */
const PREFIX = `kronkorken.${PARTY.id}.podium.`;
const stored = v.object({ code: v.string(), apart: v.optional(v.boolean()), order: v.number() });

export const entries = signal<readonly Entry[]>([]);
export const standings = computed(() => standingsOf(entries.value));
export const isUnsaved = signal(false);

export interface Message {
  text: string;
  refused?: boolean;
  /** The game that it is about. */
  run?: number;
  action?: { label: string; run(): void };
}
export const message = signal<Message | undefined>(undefined);

function readStored(key: string) {
  try {
    const { code, apart, order } = v.parse(stored, JSON.parse(localStorage.getItem(key) ?? ''));
    const result = readResult(code, PARTY.id);
    return typeof result === 'string' ? [] : [{ entry: { ...result, apart }, order }];
  } catch {
    return [];
  }
}

export function load(): void {
  if (isUnsaved.value) return;
  try {
    const kept = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap(readStored);
    entries.value = kept.sort((one, other) => one.order - other.order).map(({ entry }) => entry);
  } catch {
    isUnsaved.value = true;
  }
}

function change(update: (before: readonly Entry[]) => readonly Entry[]): void {
  load();
  const before = entries.value;
  const after = update(before);
  entries.value = after;
  try {
    after.forEach((entry, index) => {
      if (before.includes(entry)) return;
      const record = { code: resultCode(entry), apart: entry.apart, order: Date.now() + index };
      localStorage.setItem(PREFIX + entry.run, JSON.stringify(record));
    });
    for (const { run } of before) if (!after.some((entry) => entry.run === run)) localStorage.removeItem(PREFIX + run);
  } catch {
    isUnsaved.value = true;
  }
}

export const nameOf = ({ name }: Entry) => name || TITLES.nameless;

function tellOf(entry: Entry, outcome: Outcome): Message {
  const { run } = entry;
  const name = nameOf(entry);
  const place = standings.value.find(({ runs }) => runs.includes(run))?.place;
  const texts: Record<Outcome, string> = {
    new: `${name} steigt auf Platz ${place} ein!`,
    again: `${name} steht schon auf Platz ${place}. Zweimal scannen zählt einmal.`,
    updated: `Der Eintrag von ${name} ist aktualisiert: Platz ${place}.`,
    better: `${name} hat sich verbessert: Platz ${place}!`,
    worse: `${name} war schon besser und bleibt auf Platz ${place}.`,
  };
  const setApart = () => {
    change((all) => all.map((other) => (other.run === run ? { ...other, apart: true } : other)));
    message.value = tellOf(entry, 'new');
  };
  const sharesName = standings.value.some(({ runs }) => runs.includes(run) && runs.length > 1);
  return {
    text: texts[outcome],
    run,
    action: sharesName ? { label: 'Das ist jemand anderes', run: setApart } : undefined,
  };
}

export const listCodes = () => entries.value.map((entry) => (entry.apart ? APART_MARK : '') + resultCode(entry));

function takeCode(code: string): Message {
  const apart = code.startsWith(APART_MARK);
  const result = readResult(code, PARTY.id);
  if (typeof result === 'string') return { text: REFUSALS[result], refused: true };
  let outcome: Outcome = 'new';
  change((before) => {
    const added = withResult(before, apart ? { ...result, apart } : result);
    outcome = added.outcome;
    return added.entries;
  });
  return tellOf(result, outcome);
}

/** Takes the results in an address or a pasted text. Says whether all of them were good. */
export function take(text: string): boolean {
  const told = codesIn(text, PARTY.id).map(takeCode);
  const refusals = told.filter(({ refused }) => refused);
  const summary = `${told.length - refusals.length} von ${told.length} Ergebnissen übernommen. ${refusals[0]?.text ?? ''}`;
  message.value = told.length === 1 ? told[0] : { text: summary, refused: refusals.length > 0 };
  return refusals.length === 0;
}

export function remove(standing: Standing): void {
  const removed = entries.value.filter(({ run }) => standing.runs.includes(run));
  change((all) => all.filter(({ run }) => !standing.runs.includes(run)));
  const putBack = () => {
    change((all) => removed.reduce((list, entry) => withResult(list, entry).entries, all));
    message.value = undefined;
  };
  message.value = {
    text: `${nameOf(standing)} ist von der Liste genommen.`,
    action: { label: 'Rückgängig', run: putBack },
  };
}
