import { faded, INK } from '../../../../shared/city-breaker/palette';
import type { Point } from '../../../../shared/city-breaker/places';
import type { Role } from '../../../../shared/city-breaker/plan';
import { lerp } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { groundHeight } from '../../rules/city/land';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance } from '../../rules/geometry';
import { placeOnTrail } from '../../rules/raid/formation';
import type { Complication, Plane, Pose, Raid } from '../../rules/raid/state';
import { circle, fill, line, type Pen, shape, sheet, stamp, stroke } from '../pen';
import type { Sprites } from '../sprites';
import type { Lens } from './lens';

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

export function createAircraftPainter(pen: Pen, lens: Lens, sprites: Sprites) {
  const portraits = new Map<string, OffscreenCanvas>();

  function silhouette(outline: Outline, pose: Pose, altitude: number, bank: number, body: string, edge?: string): void {
    if (!lens.see(pose.x, pose.y, altitude, 40)) return;
    const size = Math.max(0.12, lens.scale) * (edge ? 0.95 : 0.75);
    // Sizes go up in steps, so that a zoom does not paint a new sprite each frame.
    const detail = 1.3 ** Math.ceil(Math.log(size * lens.viewport.pixelRatio * 1.2) / Math.log(1.3));
    const key = outline + body + edge + detail;
    const sprite = portraits.get(key) ?? portray(outline, detail, lens.viewport.pixelRatio * 1.3, body, edge);
    portraits.set(key, sprite);
    lens.onScreen(pen);
    pen.translate(lens.x, lens.y);
    pen.rotate(pose.heading + lens.turn + bank * 0.12);
    pen.scale(size / detail, (size / detail) * (1 - Math.abs(bank) * 0.22));
    pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  }

  /** Dashes that run from a gun toward what it is aimed at. */
  function tracer(from: Point, to: Point, colour: string, time: number): void {
    pen.lineDashOffset = -time * 420;
    stroke(line(pen, from, to), colour, 1.6, [9, 17]);
    pen.lineDashOffset = 0;
    stamp(pen, sprites.flash, from.x, from.y, 7, 0.8);
    pen.globalAlpha = 1;
  }

  function ordnance(raid: Raid, now: number, lag: number, time: number): void {
    for (const { from, to, releasedAt, landsAt } of raid.bay.bombs) {
      const share = (now - releasedAt) / (landsAt - releasedAt);
      if (
        share < 0 ||
        !lens.see(lerp(from.x, to.x, share), lerp(from.y, to.y, share), from.altitude * (1 - share ** 2), 4)
      )
        continue;
      pen.fillStyle = faded(INK.fg, 1 - share * 0.6);
      pen.fillRect(lens.x - 1, lens.y - 3, 2.2 - share, 6 - share * 4);
    }
    pen.globalCompositeOperation = 'lighter';
    for (const shell of raid.defence.shells) {
      const share = 1 - (shell.burstsAt - now) / CONFIG.flak.flightSeconds;
      const along = (part: number) =>
        lens.at({ x: lerp(shell.from.x, shell.x, part), y: lerp(shell.from.y, shell.y, part) }, shell.altitude * part);
      for (let round = 0; round < 4 && share - round * 0.07 > 0.03; round++) {
        const head = share - round * 0.07;
        stroke(
          line(pen, along(head - 0.028), along(head)),
          faded(hash(shell.x) < 0.5 ? '#ffb347' : '#ff6a3a', 0.95 - round * 0.2),
          1.7,
        );
      }
    }
    for (const rocket of [...raid.defence.missiles, ...raid.arms.atolls]) {
      const spot = lens.at(ahead(rocket, rocket.heading, -CONFIG.sam.speed * lag), rocket.altitude);
      const tail = ahead(spot, rocket.heading + lens.turn, -12);
      stamp(pen, sprites.flash, tail.x, tail.y, 'site' in rocket ? 26 : 11, 1);
      stroke(line(pen, tail, ahead(spot, rocket.heading + lens.turn, 5)), '#ffffff', 3);
    }
    for (const { firing, prey, ...fighter } of raid.defence.fighters) {
      if (firing && prey) tracer(lens.at(fighter, fighter.altitude), lens.at(prey, prey.altitude), INK.red, time);
    }
    if (raid.arms.shooting) {
      const { flight } = raid;
      const { shotAt } = raid.arms;
      const aim = shotAt ? bearing(flight, shotAt) : flight.heading + (raid.arms.shooting === 'tail' ? Math.PI : 0);
      const end = ahead(
        flight,
        aim + Math.sin(time * 31) * 0.03,
        shotAt ? distance(flight, shotAt) : CONFIG.guns.range,
      );
      tracer(
        lens.at(ahead(flight, aim, 80), flight.altitude),
        lens.at(end, shotAt?.altitude ?? flight.altitude),
        '#fff0b8',
        time,
      );
    }
    pen.globalCompositeOperation = 'source-over';
  }

  /** The scout, and the pathfinder while it circles by itself. */
  function paintStranger({ flight, seconds }: Raid, complication: Complication, lag: number): void {
    const { kind, stage, heading } = complication;
    const { altitude } = flight;
    if (stage === 'on' && kind === 'scout') {
      const pose = { ...ahead(complication, heading, -flight.speed * lag), altitude, heading };
      silhouette('light', pose, altitude, 0, '#3a0d0a', INK.red);
    } else if (stage === 'on' && kind === 'pathfinder') {
      const { orbit } = CONFIG.complications.pathfinder;
      const angle = ((seconds - lag) * CONFIG.aircraft.light.speed) / orbit;
      const pose = { ...ahead(complication, angle, orbit), altitude, heading: angle + Math.PI / 2 };
      silhouette('light', pose, altitude, 1, '#08151c', INK.green);
    }
  }

  return (raid: Raid, lag: number, time: number): void => {
    const { bank } = raid.flight;
    const planes = raid.force.flying.map((plane) => ({
      plane,
      pose: poseOf(raid, plane, lag),
      outline: OUTLINES[plane.aircraft.role],
    }));
    for (const { pose, outline } of planes) {
      silhouette(outline, pose, groundHeight(raid.city.land, pose.x, pose.y), bank, '#00000070');
    }
    lens.onScreen(pen);
    ordnance(raid, raid.seconds - lag, lag, time);
    for (const fighter of raid.defence.fighters) {
      const pose = { ...fighter, ...ahead(fighter, fighter.heading, -CONFIG.fighters.speed * lag) };
      silhouette('fighter', pose, fighter.altitude, 0, '#3a0d0a', INK.red);
    }
    for (const complication of raid.complications) paintStranger(raid, complication, lag);
    planes.reverse().forEach(({ plane, pose, outline }, index) => {
      const leading = plane === raid.force.flying[0];
      const lit = raid.defence.coned && index >= planes.length - 3;
      const edge = leading
        ? '#ffffff'
        : plane.lag > 0
          ? INK.amber
          : plane.aircraft.role === 'pathfinder'
            ? INK.green
            : faded(INK.cyan, 0.85);
      silhouette(outline, pose, pose.altitude, bank, leading ? '#e8fbff' : lit ? '#35606f' : '#08151c', edge);
    });
    lens.onScreen(pen);
    for (const { plane, pose } of planes) {
      if (plane.fire === undefined) continue;
      fill(circle(pen, lens.at(ahead(pose, pose.heading + 1.6, 32), pose.altitude), 3), '#ffd98a');
    }
  };
}
