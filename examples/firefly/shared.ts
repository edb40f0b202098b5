import * as v from 'valibot';
import type { About } from '../../src/shared/runtime/about';
import type { Protocol } from '../../src/shared/runtime/protocol';

export const about: About = {
  id: 'firefly',
  title: 'Firefly',
  description: 'Catch falling fireflies in a jar.',
  controls: 'Arrows, the two buttons or a pad.',
  lang: 'en',
  background: '#101828',
  domains: ['storage', 'config', 'keys', 'gamepad'],
};
export const channels = { actions: ['left', 'right', 'pause'], hud: ['caught', 'jar'], cues: ['catch'] } as const;
export const save = { key: 'firefly', version: 1, schema: v.object({ caught: v.number() }) };

export interface Firefly extends Protocol {
  channels: typeof channels;
  commands: { toTitle(): void; start(seed: number, caught: number): void };
  view: 'title' | 'play';
  save: v.InferOutput<typeof save.schema>;
  settings: { sound: boolean };
}
