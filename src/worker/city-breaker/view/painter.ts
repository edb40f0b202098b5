import { type CityBreaker, TEXT_SCALES } from '../../../shared/city-breaker/protocol';
import { openScreen } from '../../runtime/canvas-2d';
import type { Frame, Painter, Viewport } from '../../runtime/game';
import type { Scene } from '../session/scene';
import { createAirPainter } from './air/air-painter';
import { createMapPainter } from './map/map-painter';
import { createSprites } from './sprites';

/** Shows the raid from the air or the city on the map, whichever the scene calls for. */
export function createPainter(canvas: OffscreenCanvas, settings: CityBreaker['settings']): Painter<Scene> {
  const screen = openScreen(canvas);
  const sprites = createSprites();
  let viewport: Viewport;
  let map: ReturnType<typeof createMapPainter> | undefined;
  let air: ReturnType<typeof createAirPainter> | undefined;

  function paint(scene: Scene, frame: Frame): void {
    const { raid } = scene;
    if (air?.raid !== raid) air = undefined;
    if (raid && scene.seat === 'air' && !scene.mapOpen) {
      air ??= createAirPainter(screen.pen, viewport, sprites, raid, scene.campaign);
      air.draw(scene, frame);
    } else {
      air = undefined;
      map ??= createMapPainter(screen.pen, viewport, sprites);
      map(scene, frame, settings.effects, TEXT_SCALES[settings.textSize]);
    }
  }

  return {
    resize(resized) {
      // A change of tier alone keeps what is baked, or a slow moment would be followed by a slower one.
      const same =
        viewport?.width === resized.width &&
        viewport.height === resized.height &&
        viewport.pixelRatio === resized.pixelRatio;
      viewport = same ? Object.assign(viewport, resized) : resized;
      if (!same) map = air = undefined;
    },
    react({ raid }) {
      if (raid && air?.raid === raid) for (const event of raid.events) air.react(event, settings.effects);
    },
    draw: (scene, frame) => screen.frame(() => paint(scene, frame)),
    get particles() {
      return air?.particles.count;
    },
  };
}
