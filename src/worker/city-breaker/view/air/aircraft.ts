import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Role } from '../../../../shared/city-breaker/plan';
import { groundHeight } from '../../rules/city/land';
import { CONFIG } from '../../rules/config';
import { ahead } from '../../rules/geometry';
import { placeOnTrail } from '../../rules/raid/formation';
import type { Complication, Plane, Pose, Raid } from '../../rules/raid/state';
import { fill, type Pen, shape, sheet, stroke } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';
import { paintOrdnance } from './ordnance';

/** The right half of each outline, nose first, as metres ahead and to the side. They are far larger than life. */
// biome-ignore format: pairs of coordinates
const HALVES = {
  heavy: [88, 0, 80, 6, 62, 9, 30, 9, 19, 26, 36, 27, 36, 33, 14, 35, 4, 52, 20, 53, 20, 59, -1, 61, -30, 104, -43, 104, -18, 44, -12, 9, -58, 6, -80, 38, -90, 38, -82, 4, -92, 0],
  light: [66, 0, 58, 6, 20, 8, 17, 21, 38, 22, 38, 31, 15, 33, 8, 74, -6, 74, -10, 32, -22, 27, -12, 21, -13, 7, -46, 4, -60, 28, -68, 28, -64, 0],
  fighter: [58, 0, 44, 5, 14, 7, -24, 40, -30, 40, -28, 7, -38, 6, -52, 21, -57, 20, -52, 0],
};
type Outline = keyof typeof HALVES;
const OUTLINES: Record<Role, Outline> = {
  heavy: 'heavy',
  light: 'light',
  escort: 'fighter',
  pathfinder: 'light',
  jammer: 'light',
  recon: 'light',
};

/** Paints an aircraft once, at so many pixels to a metre. A dark rim keeps it clear of fires and pale roofs. */
function portray(outline: Outline, detail: number, hairline: number, body: string, edge?: string): OffscreenCanvas {
  const half = HALVES[outline];
  const side = half.flatMap((x, index) => (index % 2 ? [] : { x: x * detail, y: (half[index + 1] ?? 0) * detail }));
  const pen = sheet(Math.ceil(Math.max(...half.map(Math.abs)) * 2 * detail + hairline * 5));
  pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
  pen.lineJoin = 'round';
  shape(pen, [...side, ...side.map(({ x, y }) => ({ x, y: -y })).reverse()]);
  if (edge) stroke(pen, '#010405', hairline * 4);
  fill(pen, body);
  if (edge) stroke(pen, edge, hairline * 1.1);
  return pen.canvas;
}

/** An aircraft between two ticks. `lag` is how many seconds the picture is behind the rules. */
export function poseOf(raid: Raid, plane: Pick<Plane, 'back' | 'side'>, lag: number): Pose {
  const { flown, speed } = raid.flight;
  return placeOnTrail(raid, flown - plane.back - speed * lag, plane.side, { x: 0, y: 0, altitude: 0, heading: 0 });
}

/** Each is a body and, for all but the shadow, the colour of an edge. */
// biome-ignore format: a table
const LIVERIES = {
  shadow: ['#00000070'], enemy: ['#3a0d0a', INK.red], leader: ['#e8fbff', '#ffffff'], wingman: ['#08151c', faded(INK.cyan, 0.85)],
  coned: ['#35606f', faded(INK.cyan, 0.85)], pathfinder: ['#08151c', INK.green], straggler: ['#08151c', INK.amber],
} as const;
type Livery = keyof typeof LIVERIES;

/** Sprites are painted in steps of this factor, so that a zoom does not paint new ones each frame. */
const SIZE_STEP = 1.3;
/** Searchlights that hold the leader light this many aircraft. */
const LIT_AIRCRAFT = 3;

function liveryOf({ defence }: Raid, plane: Plane, place: number): Livery {
  if (place === 0) return 'leader';
  if (plane.lag > 0) return 'straggler';
  if (plane.aircraft.role === 'pathfinder') return 'pathfinder';
  return defence.coned && place < LIT_AIRCRAFT ? 'coned' : 'wingman';
}

export function createAircraftPainter(pen: Pen, lens: Lens, sprites: Sprites) {
  const portraits = new Map<string, OffscreenCanvas>();

  function silhouette(outline: Outline, livery: Livery, pose: Pose, altitude = pose.altitude, bank = 0): void {
    if (!lens.see(pose.x, pose.y, altitude, 40)) return;
    const { pixelRatio } = lens.viewport;
    const size = Math.max(0.12, lens.scale) * (livery === 'shadow' ? 0.75 : 0.95);
    const step = Math.ceil(Math.log(size * pixelRatio * 1.2) / Math.log(SIZE_STEP));
    const detail = SIZE_STEP ** step;
    const key = outline + livery + step;
    let sprite = portraits.get(key);
    if (!sprite) {
      const [body, edge] = LIVERIES[livery];
      sprite = portray(outline, detail, pixelRatio * 1.3, body, edge);
      portraits.set(key, sprite);
    }
    const angle = pose.heading + lens.turn + bank * 0.12;
    const cos = (Math.cos(angle) * size * pixelRatio) / detail;
    const sin = (Math.sin(angle) * size * pixelRatio) / detail;
    const span = 1 - Math.abs(bank) * 0.22;
    pen.setTransform(cos, sin, -sin * span, cos * span, lens.x * pixelRatio, lens.y * pixelRatio);
    pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  }

  /** The scout, and the pathfinder while it circles by itself. */
  function paintStranger({ flight, seconds }: Raid, complication: Complication, lag: number): void {
    const { kind, stage, heading } = complication;
    const { altitude } = flight;
    if (stage === 'on' && kind === 'scout') {
      const pose = { ...ahead(complication, heading, -flight.speed * lag), altitude, heading };
      silhouette('light', 'enemy', pose);
    } else if (stage === 'on' && kind === 'pathfinder') {
      const { orbit } = CONFIG.complications.pathfinder;
      const angle = ((seconds - lag) * CONFIG.aircraft.light.speed) / orbit;
      const pose = { ...ahead(complication, angle, orbit), altitude, heading: angle + Math.PI / 2 };
      silhouette('light', 'pathfinder', pose, altitude, 1);
    }
  }

  return (raid: Raid, lag: number, time: number): void => {
    const { bank } = raid.flight;
    const planes = raid.force.flying.map((plane, place) => ({
      pose: poseOf(raid, plane, lag),
      outline: OUTLINES[plane.aircraft.role],
      livery: liveryOf(raid, plane, place),
    }));
    // Nothing casts a shadow by night, but the leader's still shows how high the formation is.
    for (const { pose, outline } of raid.conditions.light > 0 ? planes : planes.slice(0, 1)) {
      silhouette(outline, 'shadow', pose, groundHeight(raid.city.land, pose.x, pose.y), bank);
    }
    lens.onScreen(pen);
    paintOrdnance(pen, lens, sprites, raid, lag, time);
    for (const fighter of raid.defence.fighters) {
      const { x, y } = ahead(fighter, fighter.heading, -CONFIG.fighters.speed * lag);
      silhouette('fighter', 'enemy', { x, y, altitude: fighter.altitude, heading: fighter.heading });
    }
    for (const complication of raid.complications) paintStranger(raid, complication, lag);
    for (const { pose, outline, livery } of planes.reverse()) silhouette(outline, livery, pose, pose.altitude, bank);
    lens.onScreen(pen);
  };
}
