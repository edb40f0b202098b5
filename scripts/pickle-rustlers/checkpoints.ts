import { about } from '../../src/shared/pickle-rustlers/about';
import type { Settings } from '../../src/shared/pickle-rustlers/protocol';
import { NO_PROGRESS, type Run, saveFormat } from '../../src/shared/pickle-rustlers/save';
import { writeSave } from '../../src/shared/runtime/save-format';
import { newRun } from '../../src/worker/pickle-rustlers/rules/campaign';

export function runAt(valley: string, day: number): Run {
  return { ...newRun({ valley, pace: 'rodeo' }), day };
}

/** The storage entry of a player who has chosen these settings. */
export function preferences(chosen: Partial<Settings>): Record<string, string> {
  return { [`${about.id}.preferences`]: JSON.stringify(chosen) };
}

/** The text that the game stores at a run's dawn. */
export function checkpoint(run: Run): string {
  return writeSave(saveFormat, { ...NO_PROGRESS, run });
}
