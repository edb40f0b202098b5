import type { CityBreaker, RaidCommands } from '../../../shared/city-breaker/protocol';
import { deskCommands } from './desk';
import { mapTable } from './map-table';
import type { CityBreakerSession } from './session';

function raidCommands(session: CityBreakerSession): RaidCommands {
  return {
    practise() {
      session.practice('practice');
      session.show();
    },
    setTextSize: (pixels) => session.setTextSize(pixels),
    skip: () => session.land(),
  };
}

/** Everything that the page may ask for, and the keys that work the map between raids. */
export function createCommands(session: CityBreakerSession) {
  const desk = deskCommands(session);
  const table = mapTable(session, desk);
  const commands: CityBreaker['commands'] = { ...desk, ...table.commands, ...raidCommands(session) };
  return { commands, workMap: table.tick };
}
