import { faded, INK } from '../../../../shared/city-breaker/palette';
import {
  DISTRICT_IDS,
  DISTRICTS,
  isOnMap,
  keysOf,
  type Point,
  PROTECTED_SITES,
  SITES,
  type SiteId,
} from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Threat } from '../../../../shared/city-breaker/threat';
import { TAU } from '../../../../shared/runtime/math';
import { isBuilding, isLitDecoy } from '../../rules/campaign/projects';
import { CONFIG } from '../../rules/config';
import { ahead, CENTRE, sortedBy } from '../../rules/geometry';
import { type MapCamera, type MapView, project } from '../../session/map-camera';
import type { Scenery } from '../ground/scenery';
import { circle, fill, line, type Pen, polygon, stroke } from '../pen';
import { NameSetter, SHORT_NAMES } from './names';
import type { Traffic } from './traffic';

/** In CSS pixels to a metre: from where the map has room for each kind of detail. */
const SHOWN_FROM = { works: 0.02, defences: 0.036, buildings: 0.035, districts: 0.085, fullNames: 0.11 };
/** A route needs room, so the works are named later while there is one. */
export const areWorksNamed = ({ scale }: MapView, { stage }: Campaign) =>
  scale >= (stage === 'plan' || stage === 'raid' ? SHOWN_FROM.buildings : SHOWN_FROM.works);
const RANGE_RINGS = [3000, 6000, 9000];

function paintRangeRings(pen: Pen, view: MapView): void {
  const centre = project(view, CENTRE);
  const edge = CONFIG.land.ring * view.scale;
  for (const range of RANGE_RINGS) stroke(circle(pen, centre, range * view.scale), faded(INK.cyan, 0.15), 1);
  stroke(circle(pen, centre, edge), faded(INK.cyan, 0.45), 1);
  for (let tick = 0; tick < 72; tick++) {
    const angle = (tick / 72) * TAU;
    const inner = tick % 9 ? edge - 5 : 0;
    stroke(line(pen, ahead(centre, angle, inner), ahead(centre, angle, edge)), faded(INK.cyan, inner ? 0.45 : 0.08), 1);
  }
}

/** Flak as a red haze that is thickest where it is worst, so that the gaps show. */
export function paintFlak(pen: Pen, view: MapView, threats: readonly Threat[]): void {
  for (const { kind, at, range } of threats) {
    if (kind === 'sam') continue;
    const spot = project(view, at);
    const isHeavy = kind === 'heavy';
    const haze = pen.createRadialGradient(spot.x, spot.y, 0, spot.x, spot.y, range * view.scale);
    haze.addColorStop(0, faded(INK.red, isHeavy ? 0.6 : 0.07));
    haze.addColorStop(0.5, faded(INK.red, isHeavy ? 0.17 : 0.04));
    haze.addColorStop(1, faded(INK.red, 0));
    pen.fillStyle = haze;
    circle(pen, spot, range * view.scale).fill();
    const arm = isHeavy ? 5 : 2;
    for (const lean of [-arm, arm]) {
      const stroked = line(pen, { x: spot.x - lean, y: spot.y - arm }, { x: spot.x + lean, y: spot.y + arm });
      stroke(stroked, isHeavy ? '#ffb9b0' : INK.red, isHeavy ? 2 : 1);
    }
  }
}

function inkOf(id: SiteId): string {
  const { kind, link } = SITES[id];
  if (kind === 'project') return '#ffffff';
  if (PROTECTED_SITES.includes(id)) return INK.fg;
  return link ? INK.amber : INK.red;
}

function paintSymbol(pen: Pen, id: SiteId, at: Point, health: number, scale: number, stale: boolean): void {
  const { kind } = SITES[id];
  const alive = health > 0.45;
  const ink = faded(inkOf(id), alive ? 1 : 0.4);
  if (kind === 'sam') {
    if (alive) {
      fill(circle(pen, at, CONFIG.sam.range * scale), faded(INK.red, 0.025));
      stroke(pen, faded(INK.red, 0.5), 1, stale ? [5, 6] : undefined);
    }
    fill(polygon(pen, at, 8, 6), faded(INK.red, alive ? 0.3 : 0));
    stroke(pen, ink, 1.5);
    return;
  }
  if (kind === 'radar' || kind === 'airfield') stroke(polygon(pen, at, 7, 3, -TAU / 4), ink, 1.5);
  else if (scale < SHOWN_FROM.buildings) fill(polygon(pen, at, 3.5, 4), ink);
  if (health < 0.95 && scale >= SHOWN_FROM.works) {
    const top = at.y - Math.max(9, CONFIG.sites[kind].radius * scale + 3);
    pen.fillStyle = INK.red;
    pen.fillRect(at.x - 10, top, 20, 2);
    pen.fillStyle = INK.fg;
    pen.fillRect(at.x - 10, top - 1, 20 * health, 4);
  }
}

/** A ring closes as a project nears its end. What is finished stays on the map, and cannot be struck. */
function paintProjects(pen: Pen, view: MapView, campaign: Campaign, names: NameSetter): void {
  const { projects, day } = campaign;
  for (const one of projects) {
    const { kind, link, fate, begun, due } = one;
    const spot = project(view, one.at);
    const radius = Math.max(9, CONFIG.sites.project.radius * view.scale + 4);
    if (isBuilding(one)) {
      names.keepClear(spot, radius);
      stroke(circle(pen, spot, radius), faded('#ffffff', 0.6), 1, [2, 3]);
      pen.beginPath();
      pen.arc(spot.x, spot.y, radius, -TAU / 4, TAU * ((day - begun) / (due + 1 - begun) - 0.25));
      stroke(pen, '#ffffff', 3);
      if (areWorksNamed(view, campaign))
        names.write(`${SHORT_NAMES[kind]} ${due - day + 1}d`, '#ffffff', spot, radius + 2);
    } else if (fate === 'finished' && (link || isLitDecoy(one, day))) {
      stroke(polygon(pen, spot, 6, 4, TAU / 8), INK.amber, 1.5, link ? undefined : [2, 2]);
      if (view.scale > SHOWN_FROM.defences) names.write(SHORT_NAMES[kind], faded(INK.amber, 0.75), spot, 6);
    }
  }
}

/** Rings, symbols and as many names as fit, in CSS pixels. Returns where the names stand. Without a campaign there are no projects and no doubts. */
export function paintSymbols(
  pen: Pen,
  camera: MapCamera,
  scenery: Scenery,
  today: Campaign | undefined,
  size: number,
  { streams, selected }: Traffic,
) {
  const { goal: view, box } = camera;
  const { scale } = view;
  const { city, sites } = scenery;
  const names = new NameSetter(pen, box, size);
  const shown = keysOf(SHORT_NAMES).filter((id) => isOnMap(sites[id].at) && SITES[id].kind !== 'project');
  paintRangeRings(pen, view);
  for (const id of shown) {
    const spot = project(view, sites[id].at);
    const stale = today !== undefined && today.day - today.sites[id].seenDay > CONFIG.intel.staleDays;
    paintSymbol(pen, id, spot, sites[id].health, scale, stale);
    if (scale >= SHOWN_FROM.works) names.keepClear(spot, 3);
  }
  if (today) paintProjects(pen, view, today, names);
  if (today && !areWorksNamed(view, today)) return names.written;
  const isTied = (id: SiteId) => selected !== undefined && streams.some(({ from, to }) => from === id || to === id);
  for (const id of sortedBy(shown, (one) => (one === selected ? 0 : isTied(one) ? 1 : 2))) {
    const { kind, link, name } = SITES[id];
    if (scale < (link || isTied(id) ? SHOWN_FROM.works : SHOWN_FROM.defences)) continue;
    const clear = Math.max(5, CONFIG.sites[kind].radius * scale) + (isTied(id) ? 8 : 0);
    const ink = faded(inkOf(id), selected && !isTied(id) ? 0.55 : 1);
    names.write(scale > SHOWN_FROM.fullNames ? name : SHORT_NAMES[id], ink, project(view, sites[id].at), clear);
  }
  names.write('FRONT →', INK.amber, project(view, { x: 5100, y: city.plots.railBridge.y - 500 }), 4);
  names.write('H A F E N S T A D T', INK.cyan, project(view, { x: -1200, y: -4500 }));
  if (scale > SHOWN_FROM.districts) {
    for (const id of DISTRICT_IDS) names.write(DISTRICTS[id], INK.fg, project(view, city.districts[id]));
  }
  if (scale > SHOWN_FROM.defences) {
    for (const range of RANGE_RINGS.slice(1)) {
      names.write(`${range / 1000} km`, faded(INK.cyan, 0.6), project(view, ahead(CENTRE, -1.1, range)));
    }
  }
  return names.written;
}
