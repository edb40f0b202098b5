import type { Protocol, RuntimeSettings } from '../runtime/protocol';
import type { DeskCommands } from './desk-commands';
import type { Campaign } from './save';
import type { View } from './views';

// biome-ignore format: lists of words
export const channels = {
  actions: [
    'left', 'right', 'climb', 'dive', 'faster', 'slower', 'fire', 'atoll', 'chaff', 'doors', 'mode', 'mark', 'turret',
    'extinguish', 'hydraulics', 'isolate', 'fix', 'tight', 'normal', 'loose', 'formation', 'handOver', 'divert',
    'abort', 'time', 'map', 'legend', 'pause', 'panLeft', 'panRight', 'panUp', 'panDown', 'zoomIn', 'zoomOut',
  ],
  hud: [
    'tooLow', 'clearance', 'speed', 'fuel', 'hull', 'heat', 'bombs', 'hits', 'chaff', 'atolls', 'flares', 'doors',
    'mode', 'formation', 'aircraft', 'sent', 'range', 'homeward', 'auto', 'timeScale', 'callout', 'ordered',
    'canDivert', 'question', 'progress',
    'dead', 'injured', 'homeless', 'lapseDay',
  ],
  cues: [
    'impact', 'flak', 'hit', 'launch', 'atoll', 'gun', 'chaff', 'release', 'doors', 'lost', 'kill', 'radio', 'flare',
    'remedy', 'onTarget', 'barrage',
  ],
} as const;

export type Action = (typeof channels.actions)[number];
export type Cue = (typeof channels.cues)[number];

/** What the crew may call out, most urgent first. The HUD carries the index. */
// biome-ignore format: a list of words
export const CALLOUTS = [
  'none', 'pullUp', 'fire', 'steerBomb', 'release', 'missile', 'wave', 'hydraulics', 'doors', 'leak', 'signal', 'breakLeft',
  'breakRight', 'turret', 'atoll', 'strafe', 'goUnder', 'mark', 'nudgeLeft', 'nudgeRight', 'closeUp', 'lineUp', 'camera', 'low',
  'waitForStraggler', 'barrage', 'fetch', 'chase', 'hung', 'closeDoors', 'overshot', 'covering', 'turnLeft', 'turnRight',
  'locked', 'coned', 'fighters', 'holdMarker', 'holdBomb', 'openOut', 'fuel', 'inbound', 'home',
] as const;
export type Callout = (typeof CALLOUTS)[number];

/** The calls that ask for nothing but a heading. */
export const HEADING_CALLS: readonly Callout[] = ['none', 'overshot', 'turnLeft', 'turnRight', 'inbound', 'home'];

export type RaidCommands = {
  practise(): void;
  /** Lets the autopilot finish the raid unseen. */
  skip(): void;
  /** In CSS pixels: the size of the page's small text, which lettering on the canvas follows. */
  setTextSize(pixels: number): void;
};

export interface Settings extends RuntimeSettings {
  effects: boolean;
  textSize: 'normal' | 'large' | 'larger';
}

export interface CityBreaker extends Protocol {
  channels: typeof channels;
  view: View;
  save: Campaign;
  settings: Settings;
  commands: DeskCommands & RaidCommands;
}

export const TEXT_SCALES = { normal: 1, large: 1.15, larger: 1.3 };
