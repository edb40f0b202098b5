import type { DeskCommands } from '../../../shared/city-breaker/desk-commands';
import { isOnMap, isSite, keysOf, type Point, TARGET_IDS, type TargetId } from '../../../shared/city-breaker/places';
import { WAYPOINTS, type Waypoint } from '../../../shared/city-breaker/plan';
import type { Action } from '../../../shared/city-breaker/protocol';
import type { Input } from '../../../shared/runtime/input';
import { targetRadius } from '../rules/city/city';
import { distance, least } from '../rules/geometry';
import { confine } from '../rules/planning/check';
import type { deskCommands } from './desk';
import { project } from './map-camera';
import type { CityBreakerSession } from './session';

/** In CSS pixels, and for each tick that a key is held. */
const FINGER = 26;
const KEY_PAN = 16;
const KEY_ZOOM = 1.07;

/** Panning, zooming, picking targets and moving waypoints, by pointer, keys or pad. */
export function mapTable(session: CityBreakerSession, desk: ReturnType<typeof deskCommands>) {
  let pointer: Point = { x: 0, y: 0 };
  let touching = false;
  let nudging = false;

  const route = () => {
    const { stage, plan } = session.scene.campaign;
    return stage === 'plan' && plan?.mission !== 'rest' ? plan?.route : undefined;
  };
  const onScreen = (place: Point) => project(session.scene.camera.goal, place);
  const move = (waypoint: Waypoint, to: Point) =>
    Object.assign(route() ?? {}, { [waypoint]: confine(waypoint, session.scene.camera.toWorld(to)) });

  function targetUnderPointer(): TargetId | undefined {
    const { briefing, camera, campaign } = session.scene;
    // While planning, a stray tap on the streets offers no district as a target.
    const targets = TARGET_IDS.filter(
      (id) => isOnMap(briefing.targets[id]) && (isSite(id) || campaign.stage !== 'plan'),
    );
    const miss = (id: TargetId) =>
      distance(onScreen(briefing.targets[id]), pointer) / Math.max(FINGER, targetRadius(id) * camera.goal.scale);
    const hit = targets.filter((id) => miss(id) < 1);
    return hit.length > 0 ? least(hit, (id) => miss(id) + Number(!isSite(id))) : undefined;
  }

  const commands = {
    frameMap: (box) => session.scene.camera.setBox(box),
    zoom: (factor, x, y) =>
      session.scene.camera.zoom(factor, x === undefined || y === undefined ? undefined : { x, y }),
    holdWaypoint(waypoint) {
      session.scene.held = waypoint;
      session.show();
    },
    grab(x, y) {
      pointer = { x, y };
      const points = route();
      touching = true;
      session.scene.dragged =
        points && keysOf(WAYPOINTS).find((waypoint) => distance(onScreen(points[waypoint]), pointer) < FINGER);
    },
    drag(byX, byY) {
      pointer = { x: pointer.x + byX, y: pointer.y + byY };
      const { dragged } = session.scene;
      if (dragged) move(dragged, pointer);
      else session.scene.camera.pan(byX, byY);
    },
    drop(tapped) {
      const { scene } = session;
      // A tap only selects, so that a thumb which misses a waypoint cannot change the target.
      if (scene.dragged) session.commit();
      else if (tapped) desk.select(targetUnderPointer());
      scene.dragged = undefined;
      touching = false;
    },
  } satisfies Partial<DeskCommands>;

  function tick({ held }: Input<Action>): void {
    const { camera, held: waypoint } = session.scene;
    const east = (Number(held.panRight) - Number(held.panLeft)) * KEY_PAN;
    const south = (Number(held.panDown) - Number(held.panUp)) * KEY_PAN;
    const points = route();
    const moving = east !== 0 || south !== 0;
    if (held.zoomIn !== held.zoomOut) camera.zoom(held.zoomIn ? KEY_ZOOM : 1 / KEY_ZOOM);
    if (moving && waypoint && points) {
      const { x, y } = onScreen(points[waypoint]);
      move(waypoint, { x: x + east / 2, y: y + south / 2 });
    } else if (moving) camera.pan(-east, -south);
    else if (nudging) session.commit();
    session.scene.mapInUse = touching || moving || held.zoomIn || held.zoomOut;
    nudging = moving && waypoint !== undefined;
  }

  return { commands, tick };
}
