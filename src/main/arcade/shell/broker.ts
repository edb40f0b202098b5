import { effect, signal } from '@preact/signals';
import type { Domain } from '../../../shared/runtime/about';
import { readBrowserPads } from '../../runtime/hosts/browser-pads';
import { publish, upload } from './posting-services';
import { followsOf, profileOf, query } from './relay';
import { actions, configSubscribed, configValues, forgetGame, intentListening, pubkey, services } from './services';
import { budget, domains, intentPayload } from './switches';
import type { Delivery, Request } from './wire';

export interface LogEntry {
  id: number;
  /** Since the frame said hello. */
  atMs: number;
  method: string;
  args: string;
  outcome: string;
}

const SLOW_MS = 2500;
const STRICT_PER_SECOND = 8;
const LOG_LENGTH = 300;

export const log = signal<readonly LogEntry[]>([]);

/** Serves one loaded frame over its private port. Returns the function that hangs up. */
export function serveFrame(port: MessagePort, frame: HTMLIFrameElement): () => void {
  forgetGame();
  log.value = [];
  const startedAt = performance.now();
  const deliver = (delivery: Delivery) => port.postMessage(delivery);
  const push = (topic: string, value: unknown) => deliver({ topic, value });
  const handlers: Record<string, (...args: never[]) => unknown> = {
    ...services,
    'upload.upload': (request) => upload(request, (status) => push('upload', status)),
    'outbox.publish': publish,
    'outbox.query': query,
    'identity.getFollows': () => followsOf(pubkey()),
    'common.getProfile': profileOf,
  };

  const answer = async ({ method, args }: Request, atMs: number) => {
    const lastSecond = log.value.filter((entry) => atMs - entry.atMs < 1000);
    if (budget.choice.value === 'strict' && lastSecond.length > STRICT_PER_SECOND)
      throw new Error('firewall: too many');
    const mode = domains[method.split('.')[0] as Domain]?.choice.value;
    if (mode === 'refusing') throw new Error('denied');
    if (mode === 'silent') await new Promise(() => {});
    if (mode === 'slow') await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
    return handlers[method]?.(...(args as never[]));
  };

  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    const { id, method, args } = request;
    const atMs = Math.round(performance.now() - startedAt);
    log.value = [...log.value, { id, atMs, method, args: JSON.stringify(args), outcome: 'waiting' }].slice(-LOG_LENGTH);
    const settle = (reply: { result?: unknown; error?: string }) => {
      log.value = log.value.map((entry) => (entry.id === id ? { ...entry, outcome: reply.error ?? 'ok' } : entry));
      deliver({ id, ...reply });
    };
    answer(request, atMs).then(
      (result) => settle({ result }),
      (error: Error) => settle({ error: error.message }),
    );
  };

  let signedIn = pubkey();
  const stops = [
    effect(() => void (configSubscribed.value && push('config', configValues.value))),
    effect(() => push('keys', Object.fromEntries(Object.entries(actions.value).map(([id, { key }]) => [id, key])))),
    effect(() => {
      if (pubkey() !== signedIn) push('identity', pubkey());
      signedIn = pubkey();
    }),
    effect(() => {
      const payload = intentPayload.value;
      const due = intentListening.value && Object.keys(payload).length > 0;
      if (due) push('intent', { archetype: 'game', action: 'open', payload });
    }),
    forwardPads(frame, (reading) => push('gamepad', reading)),
  ];
  return () => {
    for (const stop of stops) stop();
    port.close();
  };
}

/** Only the focused napplet gets live values. */
function forwardPads(frame: HTMLIFrameElement, send: (reading: object) => void): () => void {
  let sent = '';
  const timer = setInterval(() => {
    const mode = domains.gamepad.choice.value;
    const focused = document.activeElement === frame;
    const pads = [...(mode === 'refusing' ? [] : readBrowserPads().pads)].map(
      (pad) =>
        pad && {
          index: pad.index,
          id: pad.id,
          mapping: pad.mapping,
          connected: pad.connected,
          axes: pad.axes.map((axis) => (focused ? axis : 0)),
          buttons: pad.buttons.map(({ pressed, value }) => ({
            pressed: focused && pressed,
            value: focused ? value : 0,
          })),
        },
    );
    const reading = { pads, focused, available: mode !== 'refusing' };
    if (mode !== 'silent' && JSON.stringify(reading) !== sent) send(reading);
    sent = JSON.stringify(reading);
  }, 16);
  return () => clearInterval(timer);
}
