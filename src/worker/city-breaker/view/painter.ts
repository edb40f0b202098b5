import type { CityBreaker } from '../../../shared/city-breaker/protocol';
import { openScreen } from '../../runtime/canvas-2d';
import type { Frame, Painter, Viewport } from '../../runtime/game';
import type { Scene } from '../session/scene';
import { createAirPainter } from './air/air-painter';
import { createMapPainter } from './map/map-painter';
import { createSprites } from './sprites';

/** The share by which the resolution may drift from that of the baked ground and map before they are painted anew. */
const REBAKE_BEYOND = 0.3;

/** Shows the raid from the air or the city on the map, whichever the scene calls for. */
export function createPainter(canvas: OffscreenCanvas, settings: CityBreaker['settings']): Painter<Scene> {
  const screen = openScreen(canvas);
  const sprites = createSprites();
  let viewport: Viewport;
  let bakedRatio = 1;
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
      map(scene, frame, settings.effects);
    }
  }

  return {
    resize(resized) {
      // Automatic quality moves the resolution in small steps, also in flight. What is baked serves for all of them,
      // or a slow moment would be followed by a slower one.
      const sameWindow = viewport?.cssWidth === resized.cssWidth && viewport.cssHeight === resized.cssHeight;
      const near = Math.abs(Math.log(resized.pixelRatio / bakedRatio)) < REBAKE_BEYOND;
      if (sameWindow && near) {
        Object.assign(viewport, resized);
        return;
      }
      viewport = resized;
      bakedRatio = resized.pixelRatio;
      map = air = undefined;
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
