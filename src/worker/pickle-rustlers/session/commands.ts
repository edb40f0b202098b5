import type { PickleRustlers } from '../../../shared/pickle-rustlers/protocol';
import type { Progress, Run } from '../../../shared/pickle-rustlers/save';
import { createRideCommands } from '../rides/commands';
import { RideCompanion } from '../rides/ride-companion';
import { newRun } from '../rules/campaign';
import { togetherCommands } from '../together/commands';
import type { PickleRustlersSession } from './session';
import { SoloMode } from './solo-mode';
import { TitleMode } from './title-mode';

export function createCommands(session: PickleRustlersSession): PickleRustlers['commands'] {
  const companion = new RideCompanion(session);
  const ride = (progress: Progress, run: Run | null) => {
    if (!run) return;
    session.progress = progress;
    session.mode = new SoloMode(session, run, companion);
  };
  return {
    ...createRideCommands(session, companion),
    ...togetherCommands(session),
    toTitle() {
      session.mode.keep?.();
      session.mode = new TitleMode(session);
      session.link.show({ screen: 'title' });
    },
    start: (progress, chosen) => ride(progress, newRun(chosen)),
    resume: (progress) => ride(progress, progress.run),
    showVictory: (progress) => ride(progress, progress.victory),
    order: (order) => session.mode.order?.(order),
    wear(outfit) {
      session.outfit = outfit;
      if (session.mode instanceof TitleMode || session.mode instanceof SoloMode) session.scene.outfits = [outfit];
    },
  };
}
