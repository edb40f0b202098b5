import { STARS_TO_WIN, type Standing } from '../../../../shared/pickle-rustlers/together/protocol';
import { countDown } from '../bodies';
import { emitAt, type GameEvent } from '../events';
import type { RiderInput } from '../input';
import { isOver } from '../sundown';
import { tick } from '../tick';
import type { Rider, World } from '../world';
import { startRound } from './round';
import { ROUND } from './tuning';

/** Best of three rounds. */
export interface Showdown {
  world: World;
  round: number;
  stage: 'count' | 'riding' | 'verdict' | 'over';
  /** What is left of the count, or of the verdict. */
  stageSeconds: number;
  standings: Standing[];
  /** The last to have led this round alone. */
  leader: Rider | undefined;
  /** Seats: of the round during a verdict, and of the Showdown once it is over. */
  winners: number[];
}

export function startShowdown(valley: string, riders: number): Showdown {
  const standings = Array.from({ length: riders }, () => ({ stars: 0, bounty: 0, rustled: 0, hits: 0, robbed: 0 }));
  return { ...beforeRound(valley, 1, riders), standings };
}

function beforeRound(valley: string, round: number, riders: number): Omit<Showdown, 'standings'> {
  const world = startRound(valley, round, riders);
  return { world, round, stage: 'count', stageSeconds: ROUND.countSeconds, leader: undefined, winners: [] };
}

export function tickShowdown(showdown: Showdown, inputs: readonly RiderInput[]): void {
  const { world, stage } = showdown;
  if (stage === 'count') {
    callCount(showdown);
    return;
  }
  tick(world, inputs);
  if (stage === 'riding') {
    noteDeeds(showdown);
    noteLeader(showdown);
    if (isOver(world)) judgeRound(showdown);
  } else if (stage === 'verdict') {
    showdown.stageSeconds = countDown(showdown.stageSeconds);
    if (showdown.stageSeconds === 0) moveOn(showdown);
  }
}

function callCount(showdown: Showdown): void {
  const { events, riders } = showdown.world;
  const before = showdown.stageSeconds;
  const left = countDown(before);
  events.count = 0;
  showdown.stageSeconds = left;
  if (before === ROUND.countSeconds || Math.ceil(left) < Math.ceil(before)) {
    emitAt(events, 'count', riders[0], Math.ceil(left));
  }
  if (left === 0) showdown.stage = 'riding';
}

function noteDeeds({ world: { events }, standings }: Showdown): void {
  const count = (seat: number, deed: keyof Standing) => {
    const standing = standings[seat];
    if (standing) standing[deed]++;
  };
  for (let index = 0; index < events.count; index++) {
    const { name, value, rider } = events.slots[index] as GameEvent;
    if (name === 'winged') count(value, 'hits');
    if (name !== 'rustled' || !rider) continue;
    count(rider.seat, 'rustled');
    count(value, 'robbed');
  }
}

function noteLeader(showdown: Showdown): void {
  const { riders, events } = showdown.world;
  const before = showdown.leader;
  for (const rider of riders) if (rider.bounty > (showdown.leader?.bounty ?? 0)) showdown.leader = rider;
  if (showdown.leader && showdown.leader !== before) emitAt(events, 'lead', showdown.leader);
}

/** The seats, among those given, with the highest figure. */
function best(seats: number[], figure: (seat: number) => number): number[] {
  const highest = Math.max(...seats.map(figure));
  return seats.filter((seat) => figure(seat) === highest);
}

function judgeRound(showdown: Showdown): void {
  const { world, standings } = showdown;
  const bountyOf = (seat: number) => world.riders[seat]?.bounty ?? 0;
  showdown.winners = best([...standings.keys()], bountyOf);
  standings.forEach((standing, seat) => {
    standing.bounty += bountyOf(seat);
    standing.stars += Number(showdown.winners.includes(seat));
  });
  showdown.stage = 'verdict';
  showdown.stageSeconds = ROUND.verdictSeconds;
}

/** Riders who are level on rounds ride the third, and after that the larger bounty wins. */
function moveOn(showdown: Showdown): void {
  const { standings, round, world } = showdown;
  const ahead = best([...standings.keys()], (seat) => standings[seat]?.stars ?? 0);
  const decided = ahead.length === 1 && standings.some(({ stars }) => stars >= STARS_TO_WIN);
  if (!decided && round < ROUND.most) {
    Object.assign(showdown, beforeRound(world.valley.name, round + 1, standings.length));
    return;
  }
  showdown.stage = 'over';
  showdown.winners = best(ahead, (seat) => standings[seat]?.bounty ?? 0);
}
