import type { Protocol, RuntimeSettings } from '../runtime/protocol';
import type { ItemId } from './content/items';
import type { Point } from './layout';
import type { Progress, RoomId } from './save';
import type { View } from './views';

export const channels = {
  actions: ['left', 'right', 'stringD', 'stringG', 'stringA', 'pour', 'stomp', 'pause'],
  hud: ['height', 'found', 'fill', 'flowing', 'points', 'combo', 'multiplier', 'crowd', 'played'],
  // biome-ignore format: the climb, the story, and the noises of gags and things
  cues: [
    'bounce', 'spring', 'crumble', 'sting', 'caught', 'cap', 'plink',
    'good', 'bad', 'reward', 'fanfare', 'doom', 'rattle', 'step', 'babble', 'pick',
    'whoosh', 'blaze', 'splash', 'gulp', 'saw', 'sneeze', 'yodel', 'whistle', 'bell', 'moo', 'meow', 'squeak', 'thump',
  ],
} as const;

export type Action = (typeof channels.actions)[number];
export type Cue = (typeof channels.cues)[number];
export type Lane = 0 | 1 | 2;
export type Judgement = 'perfect' | 'good' | 'miss';

/** Everything that a guest can do outside real-time play. A move that does not fit the moment is ignored. */
export type Move =
  | { do: 'next' | 'leave' | 'hint' | 'trapdoor' | 'call' }
  | { do: 'choose'; index: number }
  | { do: 'poke'; id: string }
  | { do: 'walk'; to: Point }
  | { do: 'take'; item: ItemId }
  | { do: 'go'; room: RoomId }
  | { do: 'bid'; count: number; face: number }
  | { do: 'sign'; name: string }
  | { do: 'greet'; text: string };

export interface Settings extends Required<Pick<RuntimeSettings, 'sound' | 'profiling' | 'leftHanded' | 'vibration'>> {
  flashes: boolean;
  hitSounds: boolean;
  offsetMs: number;
}

export interface Kronkorken extends Protocol {
  channels: typeof channels;
  commands: {
    toTitle(): void;
    start(seed: number, saved: Progress | null): void;
    play(move: Move): void;
    /** Both take seconds of the song as the player hears it, so that no clock has to cross the link. */
    hear(seconds: number): void;
    strum(lane: Lane, seconds: number): Judgement | undefined;
    portrait(id: string, talking: boolean): ImageData;
    itemPicture(item: ItemId): ImageData;
    groupPicture(): ImageData;
  };
  view: View | null;
  save: Progress;
  settings: Settings;
}
