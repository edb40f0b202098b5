import { SUBSTATIONS } from '../../../../shared/city-breaker/places';
import type { Campaign } from '../../../../shared/city-breaker/save';
import type { Frame, Viewport } from '../../../runtime/game';
import { distance } from '../../rules/geometry';
import type { Raid, RaidEvent } from '../../rules/raid/state';
import type { Scene } from '../../session/scene';
import { LOOKS, sceneryFromAir } from '../ground/scenery';
import type { Pen } from '../pen';
import type { Sprites } from '../sprites';
import { createAircraftPainter, poseOf } from './aircraft';
import { createCloudPainter } from './clouds';
import { Fires } from './fires';
import { feedFlames, paintGlows, paintHoses, showEvent } from './inferno';
import { paintInstruments } from './instruments';
import { Lens } from './lens';
import { Particles } from './particles';
import { createSearchlightPainter } from './searchlights';
import { Tiles } from './tiles';

/** The lamps dim in so many steps, and burnt blocks are painted in after so many seconds. */
const GRID_LEVELS = 5;
const SCAR_SECONDS = 14;

/** Where the leader sits on the screen: clear of the title's menu, and of the thumbs on an upright phone. */
function leaderPlace({ cssWidth, cssHeight }: Viewport, { purpose }: Scene) {
  const upright = cssHeight > cssWidth;
  if (purpose === 'demonstration') return upright ? { x: 0.54, y: 0.44 } : { x: 0.7, y: 0.66 };
  return { x: 0.52, y: upright ? 0.6 : 0.7 };
}

/** In CSS pixels. Only a hit on the leader has a size. */
function joltOf(event: RaidEvent, { flight }: Raid): number {
  if (event.kind === 'hit') return event.size * 16;
  return event.kind === 'flak' ? 900 / (90 + distance(event, flight)) - 2 : 0;
}

/** Draws one raid from the air. */
export function createAirPainter(pen: Pen, viewport: Viewport, sprites: Sprites, raid: Raid, campaign: Campaign) {
  const lens = new Lens(viewport);
  const tiles = new Tiles(lens, LOOKS[raid.plan.time], sprites, () => sceneryFromAir(raid, campaign));
  const particles = new Particles();
  const paintAircraft = createAircraftPainter(pen, lens, sprites);
  const paintClouds = createCloudPainter(pen, lens, sprites);
  const paintSearchlights = createSearchlightPainter(pen, lens, sprites);
  const fires = new Fires();
  let grid = 0;
  let repaintedAt = 0;

  function react(event: RaidEvent, effects: boolean): void {
    showEvent(particles, event, effects);
    if (event.kind === 'impact') tiles.spoil(event);
    if (effects) lens.shake = Math.max(lens.shake, joltOf(event, raid));
  }

  /** Blackouts and burnt blocks reach the baked ground a little late, so that few tiles are painted at once. */
  function ageGround(time: number): void {
    let now = Math.round(raid.ground.supply * GRID_LEVELS);
    for (const id of SUBSTATIONS) now = now * 10 + Math.round(raid.ground.sites[id].health * GRID_LEVELS);
    if (now !== grid) tiles.spoil();
    grid = now;
    if (time - repaintedAt < SCAR_SECONDS) return;
    repaintedAt = time;
    for (const block of raid.ground.homes.burning) tiles.spoil(block);
  }

  function draw(scene: Scene, { alpha, seconds, time }: Frame): void {
    const lag = (1 - alpha) * raid.tickSeconds;
    const elapsed = seconds * scene.timeScale;
    const lead = poseOf(raid, { back: 0, side: 0 }, lag);
    const { textPixels, camera, purpose } = scene;
    const covered = purpose === 'demonstration' ? 0 : Math.min(camera.box.top * 0.7, viewport.cssHeight / 5);
    lens.follow(raid, lead, elapsed, leaderPlace(viewport, scene), covered);
    ageGround(time);
    fires.update(raid, campaign, lens);
    particles.advance(elapsed, raid.conditions.weather.wind);
    feedFlames(particles, raid, fires.places, elapsed);

    pen.imageSmoothingEnabled = viewport.tier > 0;
    tiles.draw(pen);
    lens.onScreen(pen);
    // Soft sprites look the same unfiltered, and cost far less.
    pen.imageSmoothingEnabled = false;
    pen.globalCompositeOperation = 'lighter';
    paintGlows(pen, lens, raid, fires, sprites, time);
    pen.globalCompositeOperation = 'source-over';
    particles.draw(pen, lens, sprites, false);
    paintClouds(raid, fires.places.length, elapsed);
    pen.globalCompositeOperation = 'lighter';
    paintSearchlights(raid, lead);
    paintHoses(pen, lens, raid, raid.seconds - lag);
    particles.draw(pen, lens, sprites, true);
    pen.globalCompositeOperation = 'source-over';
    pen.imageSmoothingEnabled = true;
    paintAircraft(raid, lag, time);
    if (purpose === 'demonstration') return;
    paintInstruments({ pen, lens, raid, lead, time, clear: camera.box, textPixels, captions: [] });
  }

  return { raid, particles, react, draw };
}
