import { faded, INK } from '../../../../shared/city-breaker/palette';
import { nameOf, type Point } from '../../../../shared/city-breaker/places';
import { TAU } from '../../../../shared/runtime/math';
import { targetRadius } from '../../rules/city/city';
import { groundHeight } from '../../rules/city/land';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance, mean } from '../../rules/geometry';
import { canRelease, isGuiding, solve, trainLength } from '../../rules/raid/bombing';
import { sightOnTarget } from '../../rules/raid/callouts';
import { inNotch } from '../../rules/raid/missiles';
import { nextWaypoint } from '../../rules/raid/navigation';
import type { Pose, Raid } from '../../rules/raid/state';
import { dart } from '../map/plot';
import { brackets, circle, fill, label, line, type Pen, polygon, stroke, trace } from '../pen';
import { arrange, CAPTION, type Caption, inTheClear } from './captions';
import type { Lens } from './lens';

/** A circle of this many standard deviations holds four bombs in five. */
export const FOUR_IN_FIVE = Math.sqrt(-2 * Math.log(0.2));
const LEG_NAMES = { in: 'Turn', run: 'Target', around: 'Target', home: 'Home' };

/** An arrow on a ring around the leader, for something that may be off the screen. Returns where its caption goes. */
function pointAt(pen: Pen, lens: Lens, lead: Pose, place: Point, colour: string, share: number): Point {
  const { cssWidth, cssHeight } = lens.viewport;
  const angle = bearing(lead, place) + lens.turn;
  const radius = Math.min(cssWidth, cssHeight) * share;
  const spot = inTheClear(lens.viewport, ahead(lens.at(lead, lead.altitude), angle, radius), 9);
  stroke(dart(pen, spot, angle, 10), '#010405c0', 4);
  fill(pen, colour);
  return { x: spot.x, y: spot.y + 20 };
}

function paintCourse(pen: Pen, lens: Lens, raid: Raid, lead: Pose, time: number, captions: Caption[]): void {
  const waypoint = nextWaypoint(raid);
  const range = distance(lead, waypoint);
  const far = ahead(lead, bearing(lead, waypoint), Math.min(range, 5000));
  pen.lineDashOffset = time * 30;
  if (raid.course.leg !== 'run' || !lens.see(waypoint.x, waypoint.y, 0, -40)) {
    stroke(line(pen, lens.at(far), lens.at(lead)), faded(INK.cyan, 0.45), 1.5, [3, 9]);
    const text = `${LEG_NAMES[raid.course.leg]} ${(range / 1000).toFixed(1)} km`;
    captions.push({ ...pointAt(pen, lens, lead, waypoint, INK.cyan, 0.2), text, colour: INK.cyan });
  }
  pen.lineDashOffset = 0;
  if (raid.course.leg === 'in' && lens.see(waypoint.x, waypoint.y, 0, 30))
    stroke(polygon(pen, lens.at(waypoint), 18, 4), INK.cyan, 1.5);
  const half = targetRadius(raid.course.target) * lens.scale + 6;
  if (
    !lens.see(raid.course.aim.x, raid.course.aim.y, 0, half) ||
    (raid.course.leg === 'home' && raid.bay.bombs.length === 0)
  )
    return;
  const spot = lens.at(raid.course.aim);
  stroke(brackets(pen, spot, half), '#010405a0', 6);
  stroke(pen, INK.amber, 2.5);
  const above = { x: spot.x, y: spot.y - half - 10 };
  const y = inTheClear(lens.viewport, above).y > above.y ? spot.y + half + 12 : above.y;
  captions.push({ x: spot.x, y, text: nameOf(raid.course.target), colour: INK.amber });
}

function paintBombsight(pen: Pen, lens: Lens, raid: Raid, lead: Pose): void {
  const guiding = isGuiding(raid);
  if (!guiding && !(canRelease(raid) && (raid.bay.doors > 0 || distance(lead, raid.course.aim) < 5000))) return;
  const solution = solve(raid, lead, raid.flight.speed, raid.flight.bank);
  const ours = raid.bay.bombs.filter((bomb) => bomb.ours);
  const spot = lens.at(guiding ? { x: mean(ours, ({ to }) => to.x), y: mean(ours, ({ to }) => to.y) } : solution);
  const armed = raid.bay.doors === 1 || guiding;
  const colour = armed && (guiding || sightOnTarget(raid)) ? INK.green : faded('#ffffff', armed ? 1 : 0.55);
  const radius = Math.max(7, solution.scatter * FOUR_IN_FIVE * lens.scale);
  const stick =
    raid.bay.mode === 'train' && !guiding
      ? trainLength(Math.max(...raid.force.flying.map((plane) => plane.bombs))) * lens.scale
      : 0;
  const up = lead.heading + lens.turn;
  const [front, rear] = [ahead(spot, up, stick / 2), ahead(spot, up, -stick / 2)];
  stroke(line(pen, lens.at(lead), ahead(rear, up, -radius)), faded('#ffffff', 0.25), 1);
  pen.beginPath();
  pen.arc(front.x, front.y, radius, up - TAU / 4, up + TAU / 4);
  pen.arc(rear.x, rear.y, radius, up + TAU / 4, up - TAU / 4);
  pen.closePath();
  stroke(pen, '#010405a0', 4.5);
  stroke(pen, colour, 1.5, armed ? undefined : [4, 5]);
  pen.beginPath();
  for (let arm = 0; arm < 4; arm++)
    trace(
      pen,
      [4, 14].map((out) => ahead(spot, up + (arm * TAU) / 4, out)),
    );
  stroke(pen, '#010405a0', 5);
  stroke(pen, colour, 2);
}

/** Crosses mark the ground that is too high to clear. */
function paintHighGround(pen: Pen, lens: Lens, raid: Raid): void {
  const { x, y, altitude } = raid.flight;
  if (altitude > 900) return;
  pen.beginPath();
  for (let row = -14; row <= 14; row++) {
    for (let column = -14; column <= 14; column++) {
      const [east, south] = [(Math.round(x / 200) + column) * 200, (Math.round(y / 200) + row) * 200];
      if (groundHeight(raid.city.land, east, south) < altitude - 80 || !lens.see(east, south, 0, 0)) continue;
      pen.rect(lens.x - 4, lens.y - 0.75, 8, 1.5);
      pen.rect(lens.x - 0.75, lens.y - 4, 1.5, 8);
    }
  }
  fill(pen, faded(INK.red, 0.75));
}

function paintThreats(pen: Pen, lens: Lens, raid: Raid, lead: Pose, time: number, captions: Caption[]): void {
  const own = lens.at(lead, lead.altitude);
  for (const { id, lock } of raid.defence.batteries) {
    if (!raid.defence.emitters.has(id)) continue;
    const { at } = raid.ground.sites[id];
    if (lens.see(at.x, at.y, 0, 40)) stroke(polygon(pen, lens.at(at), 190 * lens.scale, 6), faded(INK.red, 0.8), 1.5);
    if (lock === 0) continue;
    const angle = bearing(lead, at) + lens.turn;
    pen.beginPath();
    pen.arc(own.x, own.y, 46, angle - lock * 0.6, angle + lock * 0.6);
    stroke(pen, INK.red, 3);
  }
  const missile = raid.defence.missiles.find((one) => one.prey);
  if (missile) {
    const beaming = inNotch(raid, missile.site);
    for (const side of [-1, 1]) {
      const beam = bearing(lead, missile.site) + lens.turn + (side * TAU) / 4;
      pen.beginPath();
      pen.arc(own.x, own.y, 34, beam + CONFIG.sam.notch, beam - CONFIG.sam.notch, true);
      pen.arc(own.x, own.y, 84, beam - CONFIG.sam.notch, beam + CONFIG.sam.notch);
      pen.closePath();
      fill(pen, beaming ? faded(INK.green, 0.4) : '#0a3018a0');
      stroke(pen, INK.green, 1.5);
      captions.push({ ...ahead(own, beam, 62), text: 'Beam', colour: INK.green });
    }
    captions.push({ ...pointAt(pen, lens, lead, missile, INK.red, 0.27), text: 'SAM', colour: INK.red });
  }
  for (const fighter of raid.defence.fighters) {
    if (distance(lead, fighter) < 4000 && !lens.see(fighter.x, fighter.y, fighter.altitude, 0))
      pointAt(pen, lens, lead, fighter, INK.red, 0.24);
  }
  if (typeof raid.wave !== 'object') return;
  const zone = lens.at(raid.wave, lead.altitude);
  fill(circle(pen, zone, CONFIG.wave.radius * lens.scale), faded(INK.red, 0.14 + 0.06 * Math.sin(time * 6)));
  stroke(pen, INK.red, 2, [7, 5]);
  if (lens.see(raid.wave.x, raid.wave.y, lead.altitude, 0))
    captions.push({ ...zone, text: 'Bombs above', colour: '#ffffff' });
}

export function paintInstruments(pen: Pen, lens: Lens, raid: Raid, lead: Pose, time: number): void {
  const captions: Caption[] = [];
  paintHighGround(pen, lens, raid);
  paintThreats(pen, lens, raid, lead, time, captions);
  paintCourse(pen, lens, raid, lead, time, captions);
  for (const caption of arrange(lens.viewport, captions))
    label(pen, caption.text, caption, caption.colour, CAPTION.size);
  paintBombsight(pen, lens, raid, lead);
}
