import { INK } from '../../../../shared/city-breaker/palette';
import type { SiteId } from '../../../../shared/city-breaker/places';
import { clamp } from '../../../../shared/runtime/math';
import type { Frame, Viewport } from '../../../runtime/game';
import { CONFIG } from '../../rules/config';
import { CENTRE } from '../../rules/geometry';
import { type MapView, project } from '../../session/map-camera';
import type { Scene } from '../../session/scene';
import { paintAround } from '../ground/ground';
import { believedScenery, LOOKS, sceneryOnDay } from '../ground/scenery';
import { type Pen, sheet } from '../pen';
import type { Sprites } from '../sprites';
import { createGlide } from './glide';
import { paintDependencies, paintPlot, paintRoute, paintTarget } from './plot';
import { paintSymbols } from './symbols';
import { paintSweep, paintTraffic, type Traffic, trafficOf } from './traffic';

/** While the player pans or zooms, the old picture is stretched. It is painted anew once they rest this long. */
const SETTLE_SECONDS = 0.12;

/** The operations room's map: one baked picture, and the few things that move over it. */
export function createMapPainter(pen: Pen, viewport: Viewport, sprites: Sprites) {
  const { pixelRatio, cssWidth, cssHeight } = viewport;
  const baked = sheet(viewport.width, viewport.height, true);
  const glide = createGlide();
  let last: { view: MapView; subject: string; traffic: Traffic } | undefined;
  let resting = { goal: undefined as MapView | undefined, seconds: 0 };

  function bake({ city, campaign, lapseDay, camera }: Scene, subject: string, textScale: number) {
    const view = camera.goal;
    const scenery = lapseDay === undefined ? believedScenery(city, campaign) : sceneryOnDay(city, campaign, lapseDay);
    const middle = camera.toWorld({ x: cssWidth / 2, y: cssHeight / 2 });
    paintAround(baked, scenery, middle, view.scale * pixelRatio, pixelRatio, LOOKS.map, sprites);
    baked.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    const isStale = (id: SiteId) => campaign.day - campaign.sites[id].seenDay > CONFIG.intel.staleDays;
    paintSymbols(baked, camera, scenery, isStale, textScale * clamp(Math.min(cssWidth, cssHeight) / 680, 1, 1.4));
    return { view, subject, traffic: trafficOf(city, campaign) };
  }

  return (scene: Scene, { seconds, time }: Frame, effects: boolean, textScale: number): void => {
    const { camera, campaign, raid, briefing, selected } = scene;
    const { goal } = camera;
    const view = glide(camera, effects && seconds > 0 ? seconds : Number.POSITIVE_INFINITY);
    const subject = [campaign.seed, campaign.history.length, campaign.day, scene.lapseDay, textScale].join();
    resting = { goal, seconds: goal === resting.goal ? resting.seconds + seconds : 0 };
    if (last?.subject !== subject || (last.view !== goal && (!camera.byHand || resting.seconds > SETTLE_SECONDS)))
      last = bake(scene, subject, textScale);

    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    const corner = project(view, last.view);
    const stretch = view.scale / last.view.scale;
    if (stretch === 1 && corner.x === 0 && corner.y === 0) {
      pen.resetTransform();
      pen.drawImage(baked.canvas, 0, 0);
      pen.scale(pixelRatio, pixelRatio);
    } else {
      pen.fillStyle = INK.bg;
      pen.fillRect(0, 0, cssWidth, cssHeight);
      pen.drawImage(baked.canvas, corner.x, corner.y, cssWidth * stretch, cssHeight * stretch);
    }
    if (effects) paintSweep(pen, project(view, CENTRE), CONFIG.land.ring * view.scale, time);
    if (scene.lapseDay === undefined) paintTraffic(pen, view, last.traffic, time, sprites);

    const { plan, stage } = campaign;
    if (raid) {
      paintPlot(pen, view, raid, sprites);
      paintTarget(pen, view, raid.course.target, raid.course.aim, time);
    } else if (stage === 'plan' && plan && plan.mission !== 'rest') {
      paintRoute(pen, view, briefing, plan, scene.held, time);
      paintTarget(pen, view, plan.target, briefing.targets[plan.target], time);
    } else if (stage === 'hq' && selected) {
      paintDependencies(pen, view, briefing, selected, time);
      paintTarget(pen, view, selected, briefing.targets[selected], time);
    }
  };
}
