import { faded, INK } from '../../../../shared/city-breaker/palette';
import { keysOf, type Point } from '../../../../shared/city-breaker/places';
import { type Plan, WAYPOINTS } from '../../../../shared/city-breaker/plan';
import { riskWord } from '../../../../shared/city-breaker/wording';
import { clamp, lerp } from '../../../../shared/runtime/math';
import { CONFIG } from '../../rules/config';
import { bearing, distance } from '../../rules/geometry';
import { routeOf } from '../../rules/planning/check';
import { routeRisk } from '../../rules/raid/threats';
import { type MapView, project } from '../../session/map-camera';
import type { Scene } from '../../session/scene';
import { circle, fill, label, line, type Pen, stroke } from '../pen';
import { dart } from './plot';

/** The route is judged in stretches this long. One that costs this many aircraft is drawn at its thickest. */
const STRETCH = { metres: 900, worst: 0.1 };
const HANDLE_RADIUS = 17;

interface Survey {
  path: Point[];
  risk: number;
  stretches: { from: Point; to: Point; heat: number }[];
}

function survey({ briefing }: Scene, plan: Plan): Survey {
  const path = routeOf(briefing, plan);
  const riskUpTo = (leg: number, point: Point) =>
    routeRisk(briefing.threats, [...path.slice(0, leg), point], plan.height);
  const stretches = path.flatMap((end, leg) => {
    const start = path[leg - 1] ?? end;
    const count = Math.ceil(distance(start, end) / STRETCH.metres);
    const at = (step: number) => ({ x: lerp(start.x, end.x, step / count), y: lerp(start.y, end.y, step / count) });
    return Array.from({ length: count }, (_, step) => {
      const added = riskUpTo(leg, at(step + 1)) - riskUpTo(leg, at(step));
      return { from: at(step), to: at(step + 1), heat: clamp(added / STRETCH.worst, 0, 1) };
    });
  });
  return { path, stretches, risk: routeRisk(briefing.threats, path, plan.height) };
}

function paintRisk(pen: Pen, { camera, textPixels }: Scene, risk: number): void {
  const { left, top, width } = camera.box;
  const halfWidthOf = (words: string) => words.length * textPixels * 0.31 + 6;
  const figure = `Risk ${riskWord(risk)}: ${risk.toFixed(1)}`;
  const text = halfWidthOf(`${figure} aircraft`) * 2 > width ? figure : `${figure} aircraft`;
  const halfWidth = halfWidthOf(text);
  const ink = ['low', 'fair'].includes(riskWord(risk)) ? INK.fg : '#ff8a7e';
  pen.fillStyle = faded(INK.bg, 0.9);
  pen.fillRect(left, top, halfWidth * 2, textPixels * 1.8);
  label(pen, text, { x: left + halfWidth, y: top + textPixels * 0.95 }, ink, textPixels);
}

/** Returns a painter of the plan's route, which swells and reddens where it is dangerous, also while it is dragged. */
export function createRoutePainter(pen: Pen) {
  let last: (Survey & { plan: Plan; route: Plan['route'] }) | undefined;

  return (scene: Scene, plan: Plan, view: MapView, time: number): void => {
    const { route } = plan;
    if (last?.plan !== plan || keysOf(WAYPOINTS).some((waypoint) => last?.route[waypoint] !== route[waypoint])) {
      last = { ...survey(scene, plan), plan, route: { ...route } };
    }
    const path = last.path.map((point) => project(view, point));
    if (plan.mission === 'recon') {
      stroke(line(pen, ...path), faded(INK.green, 0.16), CONFIG.intel.reconStrip * 2 * view.scale);
    }
    for (const { from, to, heat } of last.stretches) {
      if (heat > 0.12) stroke(line(pen, project(view, from), project(view, to)), INK.red, 3 + heat * 9);
    }
    stroke(line(pen, ...path), faded(INK.bg, 0.7), 3.5);
    pen.lineDashOffset = -time * 18;
    stroke(pen, INK.cyan, 2, [9, 5]);
    pen.lineDashOffset = 0;
    path.slice(1).forEach((to, leg) => {
      const from = path[leg] ?? to;
      fill(dart(pen, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, bearing(from, to), 7), INK.cyan);
    });
    paintRisk(pen, scene, last.risk);
    for (const waypoint of keysOf(WAYPOINTS)) {
      const spot = project(view, route[waypoint]);
      const isHeld = waypoint === (scene.dragged ?? scene.held);
      fill(circle(pen, spot, HANDLE_RADIUS), isHeld ? '#17495c' : faded(INK.bg, 0.85));
      stroke(pen, isHeld ? '#ffffff' : INK.cyan, 2);
      label(pen, WAYPOINTS[waypoint], spot, INK.fg, 12);
    }
  };
}
