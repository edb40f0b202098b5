import { type CityBreaker, channels } from '../../shared/city-breaker/protocol';
import type { Session as EngineSession, Link } from '../runtime/game';
import { runEngine } from '../runtime/run-engine';
import { CONFIG } from './rules/config';
import { tickDemonstration, tickSortie } from './session/cockpit';
import { deskCommands } from './session/desk';
import { mapTable } from './session/map-table';
import { Session } from './session/session';
import { createPainter } from './view/painter';
import type { Scene } from './view/scene';

/** The end report's time-lapse shows a day for this many ticks, and the last day for as long as this many days. */
const LAPSE = { ticksPerDay: 5, restDays: 16 };

function createSession(link: Link<CityBreaker>): EngineSession<CityBreaker, Scene> {
  const session = new Session(link);
  const desk = deskCommands(session);
  const table = mapTable(session, desk);
  let lapseTicks = 0;

  function tickTimeLapse(): void {
    const { scene } = session;
    const lastDay = scene.campaign.history.length - 1;
    scene.lapseDay = Math.min(lastDay, Math.floor(lapseTicks++ / LAPSE.ticksPerDay) % (lastDay + LAPSE.restDays));
    link.hud.lapseDay = scene.lapseDay;
  }

  return {
    get scene() {
      return session.scene;
    },
    commands: { ...desk, ...table.commands },
    get ticksPerSecond() {
      const { raid, seat, timeScale } = session.scene;
      return CONFIG.raid.ticksPerSecond * (raid && seat === 'bunker' ? CONFIG.raid.bunkerScale : timeScale);
    },
    tick(input) {
      const { raid, purpose, lapseDay } = session.scene;
      if (lapseDay === undefined) lapseTicks = 0;
      else tickTimeLapse();
      if (!raid) table.tick(input);
      else if (purpose === 'demonstration') tickDemonstration(session, raid);
      else if (raid.over) desk.skip();
      else tickSortie(session, raid, input);
    },
    onPause: () => session.scene.raid && session.save(),
  };
}

runEngine<CityBreaker, Scene>({
  channels,
  context: '2d',
  pixelRatios: [1, 1.5, 2],
  createSession,
  // A new session begins with the title's raid over the burning city.
  createSpeedTest: createSession,
  createPainter,
});
