import * as v from 'valibot';
import { channels } from '../../../../src/shared/pickle-rustlers/protocol';
import { saveFormat } from '../../../../src/shared/pickle-rustlers/save';
import { idleInput } from '../../../../src/shared/runtime/input';
import { between, createRng } from '../../../../src/shared/runtime/random';
import { createBot, SKILLS } from '../../../../src/worker/pickle-rustlers/rules/bots/bot';
import { PickleRustlersSession } from '../../../../src/worker/pickle-rustlers/session/session';

export const COURSE = { valley: 'wild-flats-47', pace: 'rodeo' };
/** A pace at which any bot wins, so that a test of recording does not hang on the game's balance. */
export const EASY_COURSE = { ...COURSE, pace: 'pony' };

export const skilled = (seed = 1) => createBot(SKILLS.skilled, seed);

/** The real session, with a page that keeps what it is sent as storage would. */
export function openSession() {
  const page = { view: undefined, saved: undefined, saves: 0, hud: {} };
  const session = new PickleRustlersSession({
    hud: page.hud,
    settings: { shake: true },
    cue() {},
    show: (view) => Object.assign(page, { view }),
    save(data) {
      page.saved = v.parse(saveFormat.schema, JSON.parse(JSON.stringify(data)));
      page.saves++;
    },
  });
  const play = (player, until = () => false) => {
    do session.tick(player(session.scene.world));
    while (page.view.screen === 'play' && !until(session.scene.world));
  };
  const savedRide = () => ({ valley: page.saved.run.valley, pace: page.saved.run.pace, days: page.saved.trail });
  return { session, page, play, savedRide, ...session.commands };
}

/** A finger that presses a button for about a tenth of a second, this many times a second. */
function finger(rng, perSecond) {
  let down = false;
  let ticks = 0;
  return () => {
    if (--ticks > 0) return down;
    down = !down;
    ticks = down ? between(rng, 4, 8) : between(rng, 0.1, 1.9) * (60 / perSecond - 6);
    return down;
  };
}

/** Busier than any bot, and blind to the game. `steering` is `keys`, a trembling `thumb`, both, or pure `noise`. */
export function busyHands(steering, pressesPerSecond, seed, tapsPerKey = 1.2) {
  const rng = createRng(seed);
  const input = idleInput(channels.actions);
  const [shoot, lasso] = [0, 1].map(() => finger(rng, pressesPerSecond));
  const [left, right, rest] = [tapsPerKey, tapsPerKey, 0.3].map((perSecond) => finger(rng, perSecond));
  const thumb = { angle: 0, wanted: 0, ticks: 0 };
  return () => {
    Object.assign(input.held, { shoot: shoot(), lasso: lasso() });
    if (steering.includes('keys')) Object.assign(input.held, { left: left(), right: right(), faster: !rest() });
    if (steering === 'noise') Object.assign(input, { stickX: between(rng, -1, 1), stickY: between(rng, -1, 1) });
    if (steering.includes('thumb')) {
      if (--thumb.ticks <= 0) Object.assign(thumb, { wanted: between(rng, -1.4, 1.4), ticks: between(rng, 12, 42) });
      thumb.angle += (thumb.wanted - thumb.angle) * 0.2;
      input.stickX = Math.sin(thumb.angle) + between(rng, -0.03, 0.03);
      input.stickY = -Math.cos(thumb.angle) + between(rng, -0.03, 0.03);
    }
    return input;
  };
}
