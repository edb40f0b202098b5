import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Publisher, PublishOutcome, UploadedPicture, UploadProblem } from '../share/publisher';
import { domain } from './napplet-api';
import { nameIn } from './napplet-reader';
import { callShell, NoReply, withDeadline } from './shell-calls';

/** Just past the shells' own limits: 30 s for a call with its prompts, 5 minutes for an upload job. */
const CALL_DEADLINE_MS = 35_000;
const UPLOAD_DEADLINE_MS = 310_000;

const optionalText = v.fallback(v.optional(v.string()), undefined);
const pubkeySchema = v.fallback(v.string(), '');
const uploadSchema = v.object({
  uploadId: optionalText,
  status: v.string(),
  url: optionalText,
  error: optionalText,
  sha256: optionalText,
  nip94: v.fallback(v.array(v.array(v.string())), []),
});
const publishSchema = v.object({
  ok: v.fallback(v.boolean(), false),
  relays: v.fallback(v.record(v.string(), v.unknown()), {}),
  error: v.fallback(v.string(), ''),
});
type Upload = v.InferOutput<typeof uploadSchema>;

const SIGNED_OUT = /not-signed-in|no signer|signed out/i;
const TIMED_OUT = /time(d|-)? ?out/i;
/** soyLI gives up at its deadline, or when the account changes, while delivery may be under way. */
const GIVEN_UP = /publish-cancelled/i;
/** Each signer has words of its own, which the shell passes on. */
const DECLINED =
  /(user|sign|request).*(denied|reject|refus|declin|cancel)|(denied|reject|refus|declin).*(user|sign)|^(error: )?(rejected|declined)/i;
const NO_RELAY_LIST = /relay[ -]list|nip-?65|(too[ -]many|no)[ -](write[ -])?relays/i;

export function createPublisher(): Publisher | undefined {
  const identity = domain('identity', 'getPublicKey');
  const uploads = domain('upload', 'upload');
  const outbox = domain('outbox', 'publish');
  if (!identity || !outbox) return undefined;

  const account = signal('');
  let changed = false;
  const follow = (pubkey: unknown) => {
    changed = true;
    account.value = v.parse(pubkeySchema, pubkey);
  };
  callShell(() => identity.onChanged?.(follow)).catch(() => {});
  // A slow first answer must not undo a later change.
  callShell(() => identity.getPublicKey(), CALL_DEADLINE_MS).then(
    (pubkey) => changed || follow(pubkey),
    () => {},
  );

  return {
    account,
    profileName: () => callShell(() => identity.getProfile?.()).then(nameIn, () => undefined),
    upload: uploads && ((picture, caption) => upload(uploads, picture, caption)),
    async publish(note, relays) {
      const send = () => (relays ? outbox.publish(note, { relays, toOutbox: false }) : outbox.publish(note));
      try {
        return publishOutcome(v.parse(publishSchema, await callShell(send, CALL_DEADLINE_MS)));
      } catch (error) {
        if (error instanceof NoReply || TIMED_OUT.test(String(error))) return 'noReply';
        return publishOutcome({ ok: false, relays: {}, error: String(error) });
      }
    },
  };
}

/** One shell answers with the final state; another answers at once and pushes the outcome later. */
async function upload(
  uploads: NonNullable<ReturnType<typeof domain<'upload'>>>,
  picture: File,
  caption: string,
): Promise<UploadedPicture | UploadProblem> {
  const finished = new Map<string | undefined, Upload>();
  let onNews = () => {};
  const hear = (status: Upload) => {
    if (['complete', 'failed', 'cancelled'].includes(status.status)) finished.set(status.uploadId, status);
    onNews();
  };
  let subscription: { close(): void } | undefined;
  try {
    subscription = uploads.onStatus?.((status) => {
      const parsed = v.safeParse(uploadSchema, status);
      if (parsed.success) hear(parsed.output);
    });
    const request = { data: picture, mimeType: picture.type, filename: picture.name, caption };
    const first = v.parse(uploadSchema, await callShell(() => uploads.upload(request), CALL_DEADLINE_MS));
    const outcome = new Promise<Upload>((resolve) => {
      onNews = () => {
        const final = finished.get(first.uploadId);
        if (final) resolve(final);
      };
    });
    hear(first);
    return uploadOutcome(await withDeadline(outcome, UPLOAD_DEADLINE_MS));
  } catch (error) {
    if (error instanceof NoReply || TIMED_OUT.test(String(error))) return 'uploadSilent';
    return SIGNED_OUT.test(String(error)) ? 'signedOut' : 'uploadFailed';
  } finally {
    subscription?.close();
  }
}

function uploadOutcome({ status, url, nip94, sha256 }: Upload): UploadedPicture | UploadProblem {
  if (status === 'cancelled') return 'uploadDeclined';
  if (status !== 'complete' || !url || !/^https?:\/\/\S+$/.test(url)) return 'uploadFailed';
  return { url, facts: sha256 ? [...nip94, ['x', sha256]] : nip94 };
}

function publishOutcome({ ok, relays, error }: v.InferOutput<typeof publishSchema>): PublishOutcome {
  if (ok) return 'posted';
  if (Object.values(relays).includes(true)) return 'partlyPosted';
  if (SIGNED_OUT.test(error)) return 'signedOut';
  if (TIMED_OUT.test(error) || GIVEN_UP.test(error)) return 'noReply';
  if (DECLINED.test(error)) return 'declined';
  if (NO_RELAY_LIST.test(error)) return 'noRelayList';
  return Object.keys(relays).length > 0 || /relay/i.test(error) ? 'noRelays' : 'notAllowed';
}
