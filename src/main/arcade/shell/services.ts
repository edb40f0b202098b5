import { signal } from '@preact/signals';
import * as switches from './switches';

export interface SchemaField {
  type: string;
  title?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
}

export interface ShellAction {
  label: string;
  key: string;
}

const QUOTA_BYTES = 512 * 1024;
const SCHEMA_WORDS =
  /^(type|default|title|description|enum|enumDescriptions|minimum|maximum|(min|max)(Length|Items)|format|x-napplet-(section|order))$/;
const RESERVED_KEYS = ['Tab', 'Escape'];

export const schema = signal<Record<string, SchemaField>>({});
export const configValues = signal<Record<string, unknown>>({});
export const configSubscribed = signal(false);
export const intentListening = signal(false);
export const actions = signal<Record<string, ShellAction>>({});

export function forgetGame(): void {
  schema.value = {};
  configValues.value = {};
  configSubscribed.value = false;
  intentListening.value = false;
  actions.value = {};
}

export function pubkey(): string {
  return { nobody: '', alice: 'a'.repeat(64), bob: 'b'.repeat(64) }[switches.account.choice.value];
}

/** Every shell scopes storage by release; soyLI also by viewer. */
function scope(): string {
  const { game, release, style, account } = switches;
  const viewer = style.choice.value === 'soyli' ? account.choice.value : 'all';
  return `${game.choice.value}/${release.choice.value}/${viewer}/`;
}

function storedKeys(): string[] {
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(scope()) ? key.slice(scope().length) : []));
}

/** What the shell does for each call that is answered at once. */
export const services = {
  'storage.getItem': (key: string) => localStorage.getItem(scope() + key),
  'storage.removeItem': (key: string) => localStorage.removeItem(scope() + key),
  'storage.keys': storedKeys,
  'storage.setItem'(key: string, value: string) {
    // Like Kehto, this counts the old value during an overwrite.
    const texts = [key, value, ...storedKeys().map((kept) => kept + localStorage.getItem(scope() + kept))];
    if (new Blob(texts).size > QUOTA_BYTES) throw new Error('quota exceeded');
    localStorage.setItem(scope() + key, value);
  },

  'config.registerSchema'({ properties }: { properties: Record<string, SchemaField> }) {
    const fields = Object.entries(properties);
    const unknown = fields.flatMap(([, field]) => Object.keys(field)).find((word) => !SCHEMA_WORDS.test(word));
    if (unknown) throw new Error(`invalid-schema: ${unknown}`);
    schema.value = properties;
    configValues.value = Object.fromEntries(fields.map(([name, field]) => [name, field.default]));
  },
  'config.subscribe'() {
    if (Object.keys(schema.value).length === 0) throw new Error('no-schema');
    configSubscribed.value = true;
  },
  'config.get': () => configValues.value,
  'config.openSettings': () => document.querySelector<HTMLElement>('#config :is(input, select)')?.focus(),

  'keys.registerAction'({ id, label, defaultKey = '' }: { id: string; label: string; defaultKey?: string }) {
    const kehto = switches.style.choice.value === 'kehto';
    if (kehto ? defaultKey === ' ' : id in actions.value) throw new Error('invalid action');
    const spelled = kehto && defaultKey.length === 1 ? defaultKey.toUpperCase() : defaultKey;
    const key = RESERVED_KEYS.includes(spelled) ? '' : spelled;
    actions.value = { ...actions.value, [id]: { label, key } };
    return key ? { actionId: id, binding: key } : { actionId: id };
  },

  'intent.onDelivery'() {
    intentListening.value = true;
  },

  'identity.getPublicKey': pubkey,
  'identity.getProfile': () => (pubkey() ? { name: switches.profileName.value } : null),
};
