import * as v from 'valibot';
import type { RelayReader } from '../share/relay-reader';
import { domain } from './napplet-api';
import { callShell } from './shell-calls';

/** soyLI allows a query 10 s. */
const QUERY_MS = 8000;
const READ_DEADLINE_MS = 15_000;

const optionalText = v.fallback(v.optional(v.string()), undefined);
const profileSchema = v.object({ displayName: optionalText, name: optionalText });
const foundSchema = v.object({ events: v.array(v.unknown()), incomplete: v.nullish(v.boolean()), error: optionalText });
const resultSchema = v.object({
  event: v.object({
    id: v.string(),
    pubkey: v.string(),
    kind: v.number(),
    content: v.string(),
    tags: v.array(v.array(v.string())),
    created_at: v.number(),
  }),
});

export function nameIn(profile: unknown): string | undefined {
  const { success, output } = v.safeParse(profileSchema, profile);
  return success ? output.displayName?.trim() || output.name?.trim() : undefined;
}

export function createRelayReader(): RelayReader | undefined {
  const outbox = domain('outbox', 'query');
  if (!outbox) return undefined;
  const ask = (call: () => unknown) => callShell(call, READ_DEADLINE_MS).catch(() => undefined);
  return {
    async query(filter, relays) {
      const found = await ask(() => outbox.query([filter], { relays, timeoutMs: QUERY_MS }));
      if (!v.is(foundSchema, found)) return { notes: [], complete: false };
      const notes = found.events.flatMap((result) => (v.is(resultSchema, result) ? result.event : []));
      return { notes, complete: !found.incomplete && !found.error };
    },
    async follows() {
      const pubkeys = await ask(() => domain('identity', 'getFollows')?.getFollows?.());
      return v.is(v.array(v.string()), pubkeys) ? pubkeys : [];
    },
    async nameOf(pubkey) {
      const answer = await ask(() => domain('common', 'getProfile')?.getProfile(pubkey));
      return v.is(v.object({ profile: v.unknown() }), answer) ? nameIn(answer.profile) : undefined;
    },
  };
}
