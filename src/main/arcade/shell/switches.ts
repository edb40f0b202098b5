import { effect, type Signal, signal } from '@preact/signals';
import { recordOf } from '../../../shared/runtime/input';
import { DOMAINS } from './wire';

export interface Switch<Option extends string = string> {
  name: string;
  options: readonly Option[];
  choice: Signal<Option>;
}

const query = new URLSearchParams(location.search);

/** Each switch lives in the address, so that a link or a test can set up the whole shell. */
function createSwitch<const Option extends string>(
  name: string,
  options: readonly [Option, ...Option[]],
): Switch<Option> {
  const choice = signal(options.find((option) => option === query.get(name)) ?? options[0]);
  effect(() => {
    if (choice.value === options[0]) query.delete(name);
    else query.set(name, choice.value);
    history.replaceState(null, '', `?${query}`);
  });
  return { name, options, choice };
}

declare const SHELL_GAMES: [string, ...string[]];

export const game = createSwitch('game', SHELL_GAMES);
export const size = createSwitch('size', [
  '900x600',
  '200x160',
  '320x560',
  '390x844',
  '844x390',
  '1200x750',
  '1x1',
  'fill',
]);
export const workers = createSwitch('workers', ['forbidden', 'allowed']);
/** Storage is scoped by release, so the second one starts empty. */
export const release = createSwitch('release', ['1', '2']);
export const style = createSwitch('style', ['kehto', 'soyli']);
export const budget = createSwitch('budget', ['none', 'strict']);
export const account = createSwitch('account', ['nobody', 'alice', 'bob']);
export const uploadAnswer = createSwitch('uploads', ['accepted', 'declined', 'failed']);
export const publishAnswer = createSwitch('notes', [
  'accepted',
  'partly',
  'declined',
  'signer-refuses',
  'no-relays',
  'no-relay-list',
  'kind-denied',
  'timeout',
  'cancelled',
]);
export const queryAnswer = createSwitch('queries', ['answered', 'incomplete', 'failed', 'timeout']);
export const domains = recordOf(DOMAINS, (name) =>
  createSwitch(name, ['on', 'missing', 'empty', 'slow', 'refusing', 'silent']),
);
export const profileName = signal('Calamity Jane');

/** What the shell opens the game with. Each `open.<name>` in the address is one parameter. */
export const intentPayload = signal(
  Object.fromEntries([...query].flatMap(([name, value]) => (name.startsWith('open.') ? [[name.slice(5), value]] : []))),
);
