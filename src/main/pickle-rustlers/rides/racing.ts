import { computed, effect, untracked } from '@preact/signals';
import { checkCode, checkRide, type KnownRide, type Replay } from '../../../shared/pickle-rustlers/rides/known-ride';
import { isSameCourse } from '../../../shared/pickle-rustlers/rides/recorded-ride';
import { readRideCode } from '../../../shared/pickle-rustlers/rides/ride-code';
import { RIDE_DAYS } from '../../../shared/pickle-rustlers/rides/trail';
import type { Run } from '../../../shared/pickle-rustlers/save';
import { arcade } from '../arcade';
import { dailyRide, progress } from '../rides';
import { GhostShelf } from './ghost-shelf';
import type { Occasion } from './share-text';

export const shelf = new GhostShelf(arcade.openTable('ghosts'));
export const replay: Replay = (ride) => arcade.commands.replayRide(ride);

/** Where a replay costs no frames of play. The engine names the title only on the way back to it. */
const RESTING_SCREENS = ['day-end', 'lost', 'victory', 'title'];

const chosenCode = computed(() => (shelf.rival?.sentHome ? undefined : shelf.rival?.code));

/** The solo run that the screen is about. A victory poster may show an earlier one than the save's. */
export function runOnScreen(): Run | null {
  const view = arcade.view.value;
  return view?.screen === 'victory' ? view.run : progress().run;
}

export const rival = computed(() =>
  chosenCode.value && isSameCourse(shelf.rival, runOnScreen()) ? shelf.rival : null,
);

/** Remembers the latest answer, which posters and dialogs ask for again and again. */
function latestOf<Answer>() {
  let latest: { key: string; answer: Answer } | undefined;
  return (key: string, ask: () => Answer) => {
    if (latest?.key !== key) latest = { key, answer: ask() };
    return latest.answer;
  };
}

const ifKnown = (checked: Awaited<ReturnType<typeof checkCode>>) => ('ride' in checked ? checked : undefined);
const latestKept = latestOf<Promise<KnownRide | undefined>>();
const latestOwn = latestOf<Promise<KnownRide | undefined>>();

export function keptRide(code: string | undefined): Promise<KnownRide | undefined> {
  return code ? latestKept(code, () => checkCode(code, replay).then(ifKnown)) : Promise.resolve(undefined);
}

/** The saved run as far as it has been ridden. Undefined before a day is decided, and after a change of rules. */
export function ownRide(): Promise<KnownRide | undefined> {
  const { run, trail: days } = progress();
  if (!run || days.length === 0) return Promise.resolve(undefined);
  const ride = { valley: run.valley, pace: run.pace, days };
  return latestOwn(days.map((day) => day.checksum).join(), () => checkRide(ride, replay).then(ifKnown));
}

export function occasionOf({ ride, code }: KnownRide): Occasion {
  const friend = shelf.rival?.rider.kind === 'friend' && shelf.rival.code !== code ? shelf.rival : undefined;
  return {
    streak: ride.valley === dailyRide().valley ? shelf.streak(new Date()) : 0,
    answers: isSameCourse(friend, ride) ? friend?.bounty : undefined,
  };
}

/** Keeps the engine's ghost, the shelf's best rides and the daily streak in step with play. */
export function followRides(): void {
  effect(() => {
    const reading = readRideCode(chosenCode.value ?? '');
    // An engine that was restarted has forgotten its ghost.
    if (arcade.engine.placement.value) void arcade.commands.setGhost('ride' in reading ? reading.ride : undefined);
  });

  arcade.view.subscribe((view) => {
    if (view?.screen !== 'play' || view.day.number > RIDE_DAYS) return;
    // By the evening the best may be this very day.
    if (view.day.number === 1 && !view.evening) shelf.meetBest(view.run);
    if (view.run.valley === dailyRide().valley) shelf.countDailyRide(new Date());
  });

  effect(() => {
    const { run, trail } = progress();
    const screen = arcade.view.value?.screen;
    if (!run || trail.length === 0 || !RESTING_SCREENS.includes(screen ?? '')) return;
    void untracked(ownRide).then((known) => known && shelf.offer(known));
  });
}
