import type { Protocol, RuntimeSettings } from '../runtime/protocol';
import type { TargetId } from './places';
import type { Difficulty, Plan, Waypoint } from './plan';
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
    'dead', 'injured', 'homeless', 'lapseDay',
  ],
  cues: [
    'impact', 'flak', 'hit', 'launch', 'atoll', 'gun', 'chaff', 'release', 'doors', 'lost', 'kill', 'radio', 'flare',
    'remedy', 'onTarget',
  ],
} as const;

export type Action = (typeof channels.actions)[number];
export type Cue = (typeof channels.cues)[number];

/** What the crew may call out, most urgent first. The HUD carries the index. */
// biome-ignore format: a list of words
export const CALLOUTS = [
  'none', 'pullUp', 'fire', 'steerBomb', 'release', 'missile', 'wave', 'hydraulics', 'doors', 'leak', 'atoll',
  'turret', 'mark', 'nudgeLeft', 'nudgeRight', 'lineUp', 'low', 'hung', 'closeDoors', 'overshot', 'turnLeft',
  'turnRight', 'locked', 'coned', 'fuel', 'inbound', 'home',
] as const;
export type Callout = (typeof CALLOUTS)[number];

export const RELEASE_MODES = ['train', 'salvo', 'single'] as const;
export const FORMATIONS = ['tight', 'normal', 'loose'] as const;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Settings extends RuntimeSettings {
  effects: boolean;
  textSize: 'normal' | 'large' | 'larger';
}

export interface CityBreaker extends Protocol {
  channels: typeof channels;
  view: View;
  save: Campaign;
  settings: Settings;
  commands: {
    toTitle(): void;
    begin(seed: string, difficulty: Difficulty): void;
    resume(campaign: Campaign): void;
    practise(): void;
    select(target: TargetId | undefined): void;
    openPlan(): void;
    closePlan(): void;
    amend(change: Partial<Plan>): void;
    restoreProposal(): void;
    launch(seat: 'air' | 'bunker'): void;
    skip(): void;
    closeDebrief(): void;
    strikePhotos(): ImageBitmap[];
    cityPortrait(width: number, height: number): ImageBitmap;
    /** The part of the screen, in CSS pixels, that no panel covers. */
    frameMap(box: Box): void;
    /** A pointer went down, moved or tapped, in CSS pixels. */
    grab(x: number, y: number): void;
    drag(byX: number, byY: number): void;
    drop(tapped: boolean): void;
    zoom(factor: number, x?: number, y?: number): void;
    /** Gives the pan keys to a waypoint, or back to the map. */
    holdWaypoint(waypoint: Waypoint | undefined): void;
  };
}

export const TEXT_SCALES = { normal: 1, large: 1.15, larger: 1.3 };
