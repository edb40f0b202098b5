import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { channels, type PickleRustlers } from '../../../src/shared/pickle-rustlers/protocol';
import { recordOf } from '../../../src/shared/runtime/input';
import { BOTS } from '../../../src/worker/pickle-rustlers/rules/bots/roster';
import { startDay } from '../../../src/worker/pickle-rustlers/rules/start-of-day';
import { isOver } from '../../../src/worker/pickle-rustlers/rules/sundown';
import { tick } from '../../../src/worker/pickle-rustlers/rules/tick';
import { TICK } from '../../../src/worker/pickle-rustlers/rules/tuning';
import { sendCues } from '../../../src/worker/pickle-rustlers/session/cues';
import { writeHud } from '../../../src/worker/pickle-rustlers/session/hud';
import type { Link } from '../../../src/worker/runtime/game';
import { bundle } from '../../build/bundle';
import { runAt } from '../checkpoints';
import type { HeardCue, Levels, Step, Take } from './recording-room';

declare const record: (take: Take) => Promise<Levels>;

const TICKS_PER_STEP = 4;

/** Makes a blank page ready, and returns what renders a take in it, faster than it would play. */
export async function openRecordingRoom(page: Page): Promise<(take: Take) => Promise<Levels>> {
  await page.addScriptTag({ content: (await bundle(join(import.meta.dirname, 'recording-room.ts'))).script });
  return (take) => page.evaluate((asked) => record(asked), take);
}

/** All that the expert hears in one day, from dawn until it ends. */
export function takeOfDay(valley: string, day: number): Take {
  const world = startDay(runAt(valley, day));
  const bot = BOTS.expert(1);
  const steps: Step[] = [];
  while (!isOver(world)) {
    const cues: HeardCue[] = [];
    const link: Pick<Link<PickleRustlers>, 'hud' | 'cue'> = {
      hud: recordOf(channels.hud, () => 0),
      cue: (name, value = 0, pan = 0, metres = 0) => cues.push([name, value, pan, metres]),
    };
    for (let left = TICKS_PER_STEP; left > 0; left--) {
      tick(world, [bot(world)]);
      sendCues(world, world.riders[0], link as Link<PickleRustlers>);
    }
    writeHud(world, world.riders[0], link.hud);
    steps.push({ cues, hud: link.hud });
  }
  return { day: world.plan, stepSeconds: TICKS_PER_STEP * TICK, steps };
}

/** In LUFS, without the standard's gate: the music leaves no silence to gate out. */
export function loudness(powers: readonly number[]): number {
  return -0.691 + 10 * Math.log10(powers.reduce((sum, power) => sum + power, 0) / powers.length);
}

/** Of the loudest 0.4 seconds. */
export function loudestMoment(powers: readonly number[]): number {
  return Math.max(...powers.slice(3).map((_, from) => loudness(powers.slice(from, from + 4))));
}
