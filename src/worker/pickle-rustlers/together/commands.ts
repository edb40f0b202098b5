import type { TogetherCommands } from '../../../shared/pickle-rustlers/together/protocol';
import type { PickleRustlersSession } from '../session/session';
import { Crew } from './crew';
import { PosseMode } from './posse-mode';
import { ShowdownMode } from './showdown-mode';

export function togetherCommands(session: PickleRustlersSession): TogetherCommands {
  return {
    steer(seat, change) {
      const { mode } = session;
      if (mode instanceof ShowdownMode || mode instanceof PosseMode) mode.crew.seats.apply(seat, change);
    },
    startShowdown(lineup, valley) {
      const { mode, link } = session;
      const tally = mode instanceof ShowdownMode ? mode.tally : lineup.members.map(() => 0);
      session.mode = new ShowdownMode(new Crew(lineup, valley, link), valley, tally, link);
    },
    startPosse(lineup, run) {
      const { link } = session;
      session.mode = new PosseMode(new Crew(lineup, run.valley, link), run, link);
    },
  };
}
