import { signal } from '@preact/signals';
import { pubkey } from './services';
import { publishAnswer, style, uploadAnswer } from './switches';

/** Nothing leaves this page: the last upload is only shown in the panel. */
export const lastUpload = signal<string | undefined>(undefined);

const PROMPT_MS = 300;
const RELAYS = ['wss://one.invalid', 'wss://two.invalid'];
const NOTE_FIELDS = 'content,created_at,kind,tags';

async function finishUpload(uploadId: string, data: Blob) {
  await new Promise((resolve) => setTimeout(resolve, PROMPT_MS));
  if (uploadAnswer.choice.value === 'declined') return { uploadId, rail: 'blossom', status: 'cancelled' };
  if (uploadAnswer.choice.value === 'failed') return { uploadId, rail: 'blossom', status: 'failed', error: 'HTTP 500' };
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await data.arrayBuffer()));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const url = `https://pictures.invalid/${sha256}.png`;
  lastUpload.value = URL.createObjectURL(data);
  const nip94 = Object.entries({ url, m: data.type, x: sha256, size: String(data.size) });
  return { uploadId, rail: 'blossom', status: 'complete', url, sha256, nip94 };
}

/** Kehto answers with the final state. soyLI answers before it even asks the player, and pushes the outcome. */
export function upload({ data }: { data: unknown }, pushStatus: (status: object) => void) {
  if (!pubkey()) throw new Error('not-signed-in');
  if (!(data instanceof Blob || data instanceof ArrayBuffer)) throw new Error('data must be a Blob or an ArrayBuffer');
  const uploadId = crypto.randomUUID();
  const outcome = finishUpload(uploadId, data instanceof Blob ? data : new Blob([data]));
  if (style.choice.value === 'kehto') return outcome;
  void outcome.then(pushStatus);
  return { uploadId, rail: 'blossom', ok: true, status: 'uploading' };
}

export function publish(note: object) {
  const refuse = (kehto: string, soyli: string) => ({
    ok: false,
    error: style.choice.value === 'kehto' ? kehto : soyli,
  });
  const relays = (accepting: number) => Object.fromEntries(RELAYS.map((url, index) => [url, index < accepting]));
  if (Object.keys(note).sort().join() !== NOTE_FIELDS) return refuse('invalid template', 'invalid-template');
  if (!pubkey()) return refuse('no signer configured', 'not-signed-in');
  const eventId = 'e'.repeat(64);
  switch (publishAnswer.choice.value) {
    case 'accepted':
      return { ok: true, eventId, relays: relays(2) };
    case 'partly':
      return { ...refuse('publish denied', 'publish-incomplete'), eventId, relays: relays(1) };
    case 'declined':
      return refuse('Paja signing request denied', 'user-denied');
    case 'no-relays':
      return { ...refuse('relay list unavailable', 'publish-incomplete'), eventId, relays: relays(0) };
    case 'kind-denied':
      return refuse('capability denied', 'kind-not-allowed');
    case 'timeout':
      throw new Error('outbox.publish timed out');
  }
}
