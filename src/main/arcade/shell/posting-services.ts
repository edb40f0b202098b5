import { signal } from '@preact/signals';
import type { Note } from '../../runtime/share/publisher';
import { hashOf, sign, store } from './relay';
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
  const sha256 = await hashOf(data);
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

/** A note that times out or is cancelled reaches the relay all the same, which is the worst that a game must expect. */
export async function publish(note: Note, options?: { relays?: string[]; toOutbox?: boolean }) {
  const refuse = (kehto: string, soyli: string) => ({
    ok: false,
    error: style.choice.value === 'kehto' ? kehto : soyli,
  });
  if (Object.keys(note).sort().join() !== NOTE_FIELDS) return refuse('invalid template', 'invalid-template');
  if (!pubkey()) return refuse('no signer configured', 'not-signed-in');

  const event = await sign(note, pubkey());
  // `relays` alone only adds to the account's own, which must then exist.
  const named = options?.toOutbox === false ? options.relays : undefined;
  const deliverTo = (accepting: number) => {
    if (accepting > 0) store(event);
    const relays = Object.fromEntries((named ?? RELAYS).map((url, index) => [url, index < accepting]));
    return { eventId: event.id, relays };
  };
  const accept = () => ({ ok: true, ...deliverTo(Number.POSITIVE_INFINITY) });
  switch (publishAnswer.choice.value) {
    case 'accepted':
      return accept();
    case 'partly':
      return { ...refuse('publish denied', 'publish-incomplete'), ...deliverTo(1) };
    case 'declined':
      return refuse('Paja signing request denied', 'user-denied');
    case 'signer-refuses':
      return refuse('User rejected the request', 'signer-failed: rejected by user');
    case 'no-relays':
      return { ...refuse('publish denied', 'publish-incomplete'), ...deliverTo(0) };
    case 'no-relay-list':
      return named ? accept() : { ...refuse('relay list unavailable', 'relay list unavailable'), event };
    case 'kind-denied':
      return refuse('capability denied', 'kind-not-allowed');
    case 'cancelled':
      store(event);
      return { ok: false, error: 'publish-cancelled', eventId: event.id };
    case 'timeout':
      store(event);
      throw new Error('outbox.publish timed out');
  }
}
