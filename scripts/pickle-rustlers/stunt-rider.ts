import type { Page } from '@playwright/test';
import { bindings } from '../../src/main/pickle-rustlers/bindings';
import { about } from '../../src/shared/pickle-rustlers/about';
import { type Action, channels } from '../../src/shared/pickle-rustlers/protocol';
import { type Run, saveFormat } from '../../src/shared/pickle-rustlers/save';
import { type Bot, createBot, SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/bot';
import { idleRiderInput } from '../../src/worker/pickle-rustlers/rules/input';
import { startDay } from '../../src/worker/pickle-rustlers/rules/start-of-day';
import { canRideOn, isOver } from '../../src/worker/pickle-rustlers/rules/sundown';
import { tick } from '../../src/worker/pickle-rustlers/rules/tick';
import type { World } from '../../src/worker/pickle-rustlers/rules/world';
import { type OpenOptions, openGame, waitForScreen } from '../browser/open-game';
import { checkpoint, runAt } from './checkpoints';
import { HAND_CLOCK, HandClock } from './hand-clock';

export type Moment = (world: World) => boolean;

export const dayIsOver: Moment = isOver;
export const dayIsWon: Moment = (world) => dayIsOver(world) && world.phase === 'won';
export const skilledBot = () => createBot(SKILLS.skilled, 1);

const VALLEYS_TRIED = 400;

/** As the title's Continue does. A bot sits through the opening. */
const continueRun = (run: Run) => startDay(run, { opening: run.day === 1 });

function ridingOn() {
  const input = idleRiderInput();
  input.held.rideOn = true;
  return input;
}

/** The first run in whose day a bot meets a moment, rehearsed in Node alone. For the `evening`, it rides on. */
export function runWith(day: number, moment: Moment, newBot = skilledBot, { evening = false } = {}): Run {
  for (let index = 0; index < VALLEYS_TRIED; index++) {
    const run = runAt(`proof-${index}`, day);
    const [world, bot] = [continueRun(run), newBot()];
    const ride = () => {
      while (!moment(world) && !dayIsOver(world)) tick(world, [bot(world)]);
    };
    ride();
    if (evening && canRideOn(world)) {
      tick(world, [ridingOn()]);
      ride();
    }
    if (moment(world)) return run;
  }
  throw new Error(`No valley has this moment on day ${day}: ${moment}`);
}

/** Plays the built game with real key events. A bot chooses them by watching the same day run in Node. */
export class StuntRider {
  readonly clock: HandClock;
  world: World;
  private readonly down = new Set<Action>();

  private constructor(
    private readonly page: Page,
    readonly problems: string[],
    run: Run,
  ) {
    this.clock = new HandClock(page);
    this.world = continueRun(run);
  }

  /** Opens the game with a run's checkpoint in storage, and presses Continue. */
  static async at(page: Page, run: Run, options: OpenOptions = {}): Promise<StuntRider> {
    const storage = { ...options.storage, [saveFormat.key]: checkpoint(run) };
    const problems = await openGame(page, about.id, {
      ...options,
      storage,
      enginePrelude: HAND_CLOCK + (options.enginePrelude ?? ''),
    });
    const rider = new StuntRider(page, problems, run);
    await rider.clock.run(0);
    await page.locator('[data-primary]', { hasText: 'Continue' }).waitFor();
    await page.keyboard.press('Enter');
    await waitForScreen(page, 'play');
    return rider;
  }

  /** From a poster into the next day, whose run the caller knows. */
  async nextDay(run: Run): Promise<void> {
    await this.page.locator('[data-primary]').click();
    await waitForScreen(this.page, 'play');
    this.world = startDay(run);
  }

  /** From the poster of a day that was won, back into its evening. */
  async rideOn(): Promise<void> {
    this.clock.expectInput();
    await this.page.locator('[data-action="ride-on"]').click();
    await this.clock.run(1);
    tick(this.world, [ridingOn()]);
    await waitForScreen(this.page, 'play');
  }

  /** Stops with the moment on screen. Small `perFrame` lets the camera and the particles move as in real time. */
  async rideUntil(moment: Moment, bot: Bot, perFrame?: number): Promise<void> {
    const { world } = this;
    let owed = 0;
    while (!moment(world) && !dayIsOver(world)) {
      const input = bot(world);
      // Letting go as the day ends leaves no key down when its poster goes up.
      const changed = channels.actions.filter(
        (action) => (world.phase === 'riding' && action !== 'pause' && input.held[action]) !== this.down.has(action),
      );
      if (changed.length > 0 && owed > 0) await this.clock.run(owed, false, perFrame);
      if (changed.length > 0) owed = 0;
      for (const action of changed) await this.toggle(action);
      tick(world, [input]);
      owed++;
    }
    await this.clock.run(owed, true, perFrame);
  }

  private async toggle(action: Action): Promise<void> {
    const [key = ''] = bindings[action].keys;
    this.clock.expectInput();
    if (this.down.delete(action)) return this.page.keyboard.up(key);
    this.down.add(action);
    await this.page.keyboard.down(key);
  }
}
