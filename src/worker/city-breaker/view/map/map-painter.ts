import { INK } from '../../../../shared/city-breaker/palette';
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
import { paintTarget } from './plot';
import { paintPlot } from './raid-plot';
import { createRoutePainter } from './route';
import { areWorksNamed, paintFlak, paintSymbols } from './symbols';
import { paintDots, paintSmoke, paintSupplyLines, paintSweep, trafficOf } from './traffic';

/** While the player pans or zooms, the old picture is stretched. It is painted anew once they rest this long. */
const SETTLE_SECONDS = 0.12;

const showsFlak = ({ campaign }: Scene) => campaign.stage === 'plan' || campaign.stage === 'raid';

/** The operations room's map: one baked picture, and the few things that move over it. */
export function createMapPainter(pen: Pen, viewport: Viewport, sprites: Sprites) {
  const { pixelRatio, cssWidth, cssHeight } = viewport;
  const baked = sheet(viewport.width, viewport.height, true);
  const glide = createGlide();
  const paintRoute = createRoutePainter(pen);
  let last: ReturnType<typeof bake> | undefined;
  let restingGoal: MapView | undefined;
  let restingSeconds = 0;

  function bake(scene: Scene, size: number) {
    const { city, campaign, briefing, lapseDay, camera, selected } = scene;
    const view = camera.goal;
    const isToday = lapseDay === undefined;
    const scenery = isToday ? believedScenery(city, campaign) : sceneryOnDay(city, campaign, lapseDay);
    const middle = camera.toWorld({ x: cssWidth / 2, y: cssHeight / 2 });
    const traffic = trafficOf(city, campaign, showsFlak(scene) ? undefined : selected);
    paintAround(baked, scenery, middle, view.scale * pixelRatio, pixelRatio, LOOKS.map, sprites);
    baked.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    if (showsFlak(scene)) paintFlak(baked, view, briefing.threats);
    else if (isToday) paintSupplyLines(baked, view, traffic);
    const names = paintSymbols(baked, camera, scenery, isToday ? campaign : undefined, size, traffic);
    return { view, briefing, lapseDay, selected, size, traffic, names };
  }

  function showBaked(view: MapView, bakedView: MapView): void {
    const corner = project(view, bakedView);
    const stretch = view.scale / bakedView.scale;
    // Automatic quality moves the viewport's ratio a little, and the baked picture is then stretched to it.
    if (view === bakedView && viewport.pixelRatio === pixelRatio) {
      pen.resetTransform();
      pen.drawImage(baked.canvas, 0, 0);
      pen.scale(pixelRatio, pixelRatio);
      return;
    }
    pen.fillStyle = INK.bg;
    pen.fillRect(0, 0, cssWidth, cssHeight);
    pen.drawImage(baked.canvas, corner.x, corner.y, cssWidth * stretch, cssHeight * stretch);
  }

  function paintMarks(scene: Scene, view: MapView, time: number): void {
    const { campaign, raid, selected } = scene;
    const { plan, stage } = campaign;
    if (raid) {
      paintPlot(pen, view, raid, sprites, scene.textPixels);
      paintTarget(pen, view, scene, raid.course.target, time);
      return;
    }
    if (stage === 'plan' && plan && plan.mission !== 'rest') {
      paintRoute(scene, plan, view, time);
      paintTarget(pen, view, scene, plan.target, time);
    }
    if (!selected) return;
    paintTarget(pen, view, scene, selected, time, stage === 'hq' ? undefined : INK.amber);
  }

  return (scene: Scene, frame: Frame, effects: boolean): void => {
    const { camera, campaign, briefing, lapseDay, selected } = scene;
    if (scene.reviewing || campaign.stage === 'debrief') return;
    const { goal, box } = camera;
    const { seconds } = frame;
    const time = effects ? frame.time : 0;
    const view = glide(camera, effects && seconds > 0 ? seconds : Number.POSITIVE_INFINITY);
    const size = scene.textPixels;
    restingSeconds = goal === restingGoal ? restingSeconds + seconds : 0;
    restingGoal = goal;
    const hasSettled = !camera.byHand || restingSeconds > SETTLE_SECONDS || (!effects && !scene.mapInUse);
    const isSameSubject =
      last?.briefing === briefing && last.lapseDay === lapseDay && last.selected === selected && last.size === size;
    if (!last || !isSameSubject || (last.view !== goal && hasSettled)) last = bake(scene, size);

    pen.setTransform(viewport.pixelRatio, 0, 0, viewport.pixelRatio, 0, 0);
    pen.save();
    // On the desk, panels cover all but the map's window: half of a phone's screen need never be painted.
    if (!scene.mapOpen) {
      pen.beginPath();
      pen.rect(Math.floor(box.left), Math.floor(box.top), Math.ceil(box.width) + 1, Math.ceil(box.height) + 1);
      pen.clip();
    }
    showBaked(view, last.view);
    if (effects) paintSweep(pen, project(view, CENTRE), CONFIG.land.ring * view.scale, time);
    if (lapseDay === undefined) {
      if (areWorksNamed(view, campaign)) paintDots(pen, view, last.traffic, time, last.names);
      paintSmoke(pen, view, last.traffic, time, sprites);
    }
    paintMarks(scene, view, time);
    pen.restore();
  };
}
