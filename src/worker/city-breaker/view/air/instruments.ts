import { faded, INK } from '../../../../shared/city-breaker/palette';
import { nameOf, type Point } from '../../../../shared/city-breaker/places';
import { TAU } from '../../../../shared/runtime/math';
import { targetRadius } from '../../rules/city/city';
import { CONFIG } from '../../rules/config';
import { ahead, bearing, distance, mean } from '../../rules/geometry';
import { canRelease, isBlind, isGuiding, solve, trainLength } from '../../rules/raid/bombing';
import { sightOnTarget } from '../../rules/raid/callouts';
import { inNoseSight } from '../../rules/raid/complications/outward';
import { surname } from '../../rules/raid/damage';
import { nextWaypoint } from '../../rules/raid/navigation';
import { brackets, circle, label, line, polygon, stroke, trace } from '../pen';
import { arrange, inTheClear } from './captions';
import { type Display, pointAt } from './display';
import { paintWarnings } from './warnings';

/** A circle of this many standard deviations holds four bombs in five. */
export const FOUR_IN_FIVE = Math.sqrt(-2 * Math.log(0.2));
const LEG_NAMES = { in: 'Turn', run: 'Target', around: 'Target', home: 'Home' };

function paintCourse(display: Display): void {
  const { pen, lens, raid, lead, time, clear, textPixels, captions } = display;
  const waypoint = nextWaypoint(raid);
  const range = distance(lead, waypoint);
  const far = ahead(lead, bearing(lead, waypoint), Math.min(range, 5000));
  pen.lineDashOffset = time * 30;
  if (raid.course.leg !== 'run' || !lens.see(waypoint.x, waypoint.y, 0, -40)) {
    stroke(line(pen, lens.at(far), lens.at(lead)), faded(INK.cyan, 0.45), 1.5, [3, 9]);
    const text = `${LEG_NAMES[raid.course.leg]} ${(range / 1000).toFixed(1)} km`;
    pointAt(display, waypoint, INK.cyan, 0.2, text);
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
  stroke(pen, INK.amber, 2.5, isBlind(raid) ? [3, 3] : undefined);
  const above = { x: spot.x, y: spot.y - half - textPixels };
  const y = inTheClear(clear, above).y > above.y ? spot.y + half + textPixels : above.y;
  captions.push({ x: spot.x, y, text: nameOf(raid.course.target) + (isBlind(raid) ? '?' : ''), colour: INK.amber });
}

function paintBombsight({ pen, lens, raid, lead }: Display): void {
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

/** Names what a complication is about, and points to it while it is off the screen. */
function paintComplications(display: Display): void {
  const { pen, lens, raid, lead, textPixels, captions } = display;
  const flag = (at: Point, altitude: number, colour: string, text: string, half = 22) => {
    if (!lens.see(at.x, at.y, altitude, -30)) {
      pointAt(display, at, colour, 0.3, `${text} ${(distance(lead, at) / 1000).toFixed(1)} km`);
      return;
    }
    const spot = lens.at(at, altitude);
    stroke(brackets(pen, spot, half), colour, 2);
    captions.push({ x: spot.x, y: spot.y - half - textPixels, text, colour });
  };
  for (const complication of raid.complications) {
    const { kind, stage, answered, x, y } = complication;
    if (stage !== 'on') continue;
    const straggler = raid.force.planes[complication.plane ?? -1];
    if (straggler) flag(straggler, straggler.altitude, INK.amber, surname(straggler) ?? '');
    if (kind === 'pathfinder') {
      const { seesWithin, orbit } = CONFIG.complications.pathfinder;
      flag(complication, lead.altitude, INK.green, 'Pathfinder', orbit * lens.scale + 14);
      stroke(
        circle(pen, lens.at(complication, lead.altitude), seesWithin * lens.scale),
        faded(INK.green, 0.5),
        1,
        [4, 6],
      );
    }
    if (kind === 'decoy' && lens.see(x, y, 0, 0)) flag(complication, 0, INK.fg, answered ? 'Decoy' : 'Target?');
    if (kind !== 'scout') continue;
    flag(complication, lead.altitude, INK.red, 'Scout');
    const { range, noseCone } = CONFIG.guns;
    const nose = lens.at(lead, lead.altitude);
    const up = lead.heading + lens.turn;
    line(pen, nose).arc(nose.x, nose.y, range * lens.scale, up - noseCone, up + noseCone);
    pen.closePath();
    stroke(pen, inNoseSight(raid, complication) ? INK.green : faded('#ffffff', 0.45), 1.5, [4, 5]);
  }
}

export function paintInstruments(display: Display): void {
  const { pen, clear, captions, textPixels } = display;
  paintWarnings(display);
  paintCourse(display);
  paintComplications(display);
  for (const caption of arrange(clear, captions, textPixels)) {
    label(pen, caption.text, caption, caption.colour, textPixels);
  }
  paintBombsight(display);
}
