import type { Place } from '../../../../shared/pickle-rustlers/views';
import { square } from '../../../../shared/runtime/exact-math';
import { TAU } from '../../../../shared/runtime/math';
import { between, chance, createRng, type Rng, shuffled } from '../../../../shared/runtime/random';
import { seedFromText } from '../../../../shared/runtime/seed-text';
import { distance, pointFrom } from '../bodies';
import type { DayPlan } from '../days';
import { covers, type Strip, spotOn, stripAt } from '../strips';
import { JAR, SCENERY, VALLEY } from '../tuning';
import { CENTRE, gapTo, type Obstacle, PLACING_TRIES, sortIntoCells, spotInRing, type Valley } from '../valley';
import { CANYON, FIELDS, RAILWAY, SALT_FLAT, STREET } from './tuning';

const START_LANE_WIDTH = 6;

/** Each builds what is its own, and returns which of the valley's rocks and cacti may stay. */
const LAYOUTS: Record<Place, (valley: Valley, rng: Rng) => (one: Obstacle) => boolean> = {
  street: layStreet,
  fields: layFields,
  railway: () => () => true,
  saltFlat: (_, rng) => (one) => one.kind !== 'mesa' && chance(rng, SALT_FLAT.sceneryKept),
  canyon: layCanyon,
};

/** A valley's name scatters the same rocks on every day. The day's place then takes the room that it needs. */
export function createValley(name: string, plan: Pick<DayPlan, 'place' | 'railway' | 'number'>): Valley {
  const { place } = plan;
  const valley: Valley = {
    name,
    place,
    radius: VALLEY.radius,
    obstacles: [obstacle('jar', stripAt(CENTRE), JAR.radius)],
    cells: [],
    street: undefined,
    fields: [],
    railway: undefined,
    mine: undefined,
  };
  const rng = createRng(seedFromText(`${name} ${place} ${plan.number}`));
  const mayStay = LAYOUTS[place](valley, rng);
  const built = valley.obstacles;
  const hasRoom = (one: Obstacle) =>
    distance(one, CENTRE) + one.radius + VALLEY.gap <= valley.radius &&
    built.every((other) => gapTo(other, one) >= one.radius + VALLEY.gap);
  valley.obstacles = [...built, ...scatterScenery(name).filter((one) => mayStay(one) && hasRoom(one))];
  if (plan.railway) layRailway(valley, rng);
  valley.cells = sortIntoCells(valley.obstacles);
  return valley;
}

function obstacle(kind: Obstacle['kind'], strip: Strip, radius: number): Obstacle {
  return { kind, ...strip, radius, broken: false };
}

/** Leaves a gap around everything, so that no pocket can trap a mount, and keeps the first ride to the jar clear. */
function scatterScenery(name: string): Obstacle[] {
  const rng = createRng(seedFromText(name));
  const scattered: Obstacle[] = [];
  for (const kind of Object.keys(SCENERY) as (keyof typeof SCENERY)[]) {
    const { count, radius: sizes, nearest } = SCENERY[kind];
    for (let left: number = count; left > 0; left--) {
      for (let tries = 0; tries < PLACING_TRIES; tries++) {
        const radius = between(rng, sizes[0], sizes[1]);
        const spot = spotInRing(rng, nearest + radius, VALLEY.radius - VALLEY.gap - radius);
        const inLane = spot.z < 0 && Math.abs(spot.x) < START_LANE_WIDTH + radius;
        if (inLane || scattered.some((other) => distance(spot, other) < radius + other.radius + VALLEY.gap)) continue;
        scattered.push(obstacle(kind, stripAt(spot), radius));
        break;
      }
    }
  }
  return scattered;
}

function layStreet(valley: Valley, rng: Rng) {
  const { radius, halfLength, aside, along, slack } = STREET.blocks;
  const street = { ...stripAt(CENTRE, 0, valley.radius), halfWidth: STREET.halfWidth };
  valley.street = street;
  for (const z of along.flatMap((metres) => [-metres, metres])) {
    for (const x of [-aside, aside]) {
      const middle = { x, z: z + Math.sign(z) * between(rng, 0, slack) };
      valley.obstacles.push(obstacle('shops', stripAt(middle, 0, halfLength), radius));
    }
  }
  return (one: Obstacle) => !covers(street, one, one.radius + 1);
}

function layFields(valley: Valley, rng: Rng) {
  const { count, halfWidth, fence } = FIELDS;
  const pointsHome = Array.from({ length: count }, (_, index) => index < FIELDS.pointingHome);
  const panel = halfWidth / fence.panels;
  for (const [index, home] of shuffled(rng, pointsHome).entries()) {
    const around = Math.PI + FIELDS.firstAt + index * FIELDS.apart;
    const heading = around + (home ? 0 : Math.PI / 2);
    const halfLength = FIELDS.halfLength[home ? 'homeward' : 'crosswise'];
    const field = { ...stripAt(pointFrom(CENTRE, around, FIELDS.distance), heading, halfLength), halfWidth };
    valley.fields.push(field);
    for (const end of [-halfLength, halfLength]) {
      for (let step = 0; step < fence.panels; step++) {
        const middle = spotOn(field, end, (step * 2 + 1) * panel - halfWidth);
        valley.obstacles.push(obstacle('fence', stripAt(middle, heading + Math.PI / 2, panel), fence.radius));
      }
    }
  }
  return (one: Obstacle) => !valley.fields.some((field) => covers(field, one, one.radius + 1));
}

function layCanyon(valley: Valley, rng: Rng) {
  const { count, radius, rings } = CANYON.pillars;
  valley.radius = CANYON.radius;
  for (let index = 0; index < count; index++) {
    // Half a step round from the start, which leaves the first ride to the jar clear.
    const around = Math.PI + ((index + 0.5 + between(rng, -0.12, 0.12)) * TAU) / count;
    const spot = pointFrom(CENTRE, around, rings[index % rings.length] ?? 0);
    valley.obstacles.push(obstacle('pillar', stripAt(spot), radius));
  }
  return ({ kind }: Obstacle) => kind === 'rock';
}

/** On the far side of the jar from the start, with the mine beyond it. */
function layRailway(valley: Valley, rng: Rng): void {
  const { fromJar, halfWidth, swing } = RAILWAY;
  const around = between(rng, -swing, swing);
  const halfLength = Math.sqrt(square(valley.radius) - square(fromJar));
  const railway = { ...stripAt(pointFrom(CENTRE, around, fromJar), around + Math.PI / 2, halfLength), halfWidth };
  valley.railway = railway;
  if (valley.place === 'railway') valley.mine = pointFrom(CENTRE, around, valley.radius);
  const { mine } = valley;
  valley.obstacles = valley.obstacles.filter(
    (one) =>
      !covers(railway, one, one.radius + one.halfLength + VALLEY.gap) && !(mine && gapTo(one, mine) < VALLEY.clearing),
  );
}
