import { clamp, damp, lerp, smoothstep } from '../../../shared/runtime/math';
import type { GameEvent } from '../rules/events';
import { duskOf } from '../rules/sundown';
import type { World } from '../rules/world';
import type { Scene } from '../session/scene';
import type { Actor } from './actor';
import { ChaseCamera } from './chase-camera';
import { SUN, setDaylight, type Weather } from './daylight';
import { OPENING_BEATS, openingAge } from './opening-beats';
import { PALETTES } from './places/palettes';
import type { DrawingTools } from './tools';

type Shot = Record<'back' | 'height' | 'pitch' | 'lens' | 'aside', readonly [wide: number, tall: number]>;

/** Each figure is for a wide pane, then for a tall one. `aside` moves the subject left in the picture. */
// biome-ignore format: a table
const SHOTS = {
  chase: { back: [14.5, 15.5], height: [8.2, 10.6], pitch: [0.26, 0.33], lens: [56, 76], aside: [0, 0] },
  title: { back: [14.5, 19], height: [3.6, 4.6], pitch: [-0.015, 0.05], lens: [46, 74], aside: [-0.09, 0] },
  party: { back: [31, 31], height: [5, 6], pitch: [-0.15, 0.2], lens: [54, 92], aside: [0.26, 0] },
  opening: { back: [24, 28], height: [3.4, 4], pitch: [-0.12, -0.1], lens: [46, 72], aside: [0, 0] },
} satisfies Record<string, Shot>;

const CHASE = { roll: 0.022, speedLens: 9 };
/** The title's camera rides ahead of the horse and outside it, with the sun always at one spot in the picture. */
const TITLE = { ahead: 2.05, sunAside: -0.02 };
/** How far it looks aside and down to make room for a poster. */
const CURTAIN = { aside: 0.36, lift: 0.5 };
/** A tall pane has sky to spare, and looks up by only this share. */
const TALL_LOOK_UP = 0.4;
/** How dark the King makes the sky as he comes down, and while he reigns. */
const GLOOM = { entrance: 0.85, reign: 0.16 };

/** The sky changes in steps too fine to see, so that most frames have no new colours to send to each shader. */
const SKY_STEPS = { dusk: 600, gloom: 100 };

const inSteps = (share: number, steps: number) => Math.round(share * steps) / steps;

/** Moves each pane's camera, and the sun. It draws first, since everything else is culled by its view. */
export class Director implements Actor {
  private cameras: ChaseCamera[] = [];
  private readonly weather: Weather = { dusk: 0.5, storm: false, night: false, gloom: 0.5, turn: 0.5 };
  private age = 0;
  private gloom = 0;
  /** A poster stands beside one rider's picture, but over the middle of several. */
  private makesRoom = true;

  constructor(private readonly tools: DrawingTools) {}

  enter({ riders, phase }: World): void {
    this.cameras = riders.map((rider) => new ChaseCamera(this.tools, rider, phase === 'riding' && riders.length === 1));
    this.age = this.gloom = 0;
  }

  react(event: GameEvent, { phase }: World): void {
    if (phase !== 'title') for (const camera of this.cameras) camera.react(event);
  }

  update(world: World, { views }: Scene): void {
    this.makesRoom = views.length === 1;
    const { weather, tools } = this;
    const { phase, foes } = world;
    this.age += tools.frame.seconds;
    if (phase !== 'title' && phase !== 'party') for (const camera of this.cameras) camera.update(world);

    let gloom = 0;
    for (const { kind, state } of foes)
      if (kind === 'king') gloom = state === 'entrance' ? GLOOM.entrance : GLOOM.reign;
    this.gloom = damp(this.gloom, gloom, gloom > this.gloom ? 3 : 1, tools.frame.seconds);
    weather.gloom = inSteps(this.gloom, SKY_STEPS.gloom);
    weather.dusk = inSteps(duskOf(world), SKY_STEPS.dusk);
    weather.storm = world.plan.storm;
    weather.night = phase === 'party';
    const sunHeading = lerp(SUN.heading[0], SUN.heading[1], weather.dusk);
    weather.turn = phase === 'title' ? this.titleHeading(world) + TITLE.sunAside - sunHeading : 0;
    setDaylight(tools.renderer.uniforms, PALETTES[world.valley.place], weather);
  }

  draw(world: World): void {
    const camera = this.cameras[this.tools.seat] ?? (this.cameras[0] as ChaseCamera);
    const { x, z } = this.tools.poseOf(camera.rider);
    if (world.phase === 'title') this.shoot(camera, SHOTS.title, x, z, this.titleHeading(world));
    else if (world.phase === 'party') this.shoot(camera, SHOTS.party, 0, 0, Math.sin(this.age * 0.15) * 0.25 - 0.15);
    else if (world.phase === 'opening') this.open(camera, openingAge(world, this.tools.frame));
    else this.shoot(camera, SHOTS.chase, x, z, camera.heading);
  }

  private titleHeading({ riders }: World): number {
    return this.tools.poseOf(riders[0]).heading + TITLE.ahead;
  }

  /** It watches the jar from the street, and then draws back to its place behind the rider. */
  private open(camera: ChaseCamera, age: number): void {
    const share = smoothstep(OPENING_BEATS.cameraLeaves, OPENING_BEATS.end, age);
    const between = (figure: keyof Shot, rises = share) => {
      const at = (shape: 0 | 1) => lerp(SHOTS.opening[figure][shape], SHOTS.chase[figure][shape], rises);
      return [at(0), at(1)] as const;
    };
    const height = between('height', Math.sqrt(share));
    const shot = {
      back: between('back'),
      height,
      pitch: between('pitch'),
      lens: between('lens'),
      aside: between('aside'),
    };
    const sinceCrash = age - OPENING_BEATS.lands;
    camera.jolt = sinceCrash > 0 ? Math.exp(-sinceCrash * 6) : 0;
    this.shoot(camera, shot, camera.rider.x * share, camera.rider.z * share, 0);
  }

  private shoot(camera: ChaseCamera, shot: Shot, x: number, z: number, heading: number): void {
    const { lens, settings, frame, renderer } = this.tools;
    const { distance } = camera;
    const curtain = this.makesRoom ? camera.curtain : 0;
    const tall = smoothstep(1.45, 0.45, lens.camera.aspect);
    // On a wider screen the subject stands further aside, clear of the poster.
    const wide = clamp(lens.camera.aspect / 1.6, 1, 1.5);
    const back = lerp(shot.back[0], shot.back[1], tall) * distance;
    const jolt = settings.shake ? camera.jolt : 0;
    const height = lerp(shot.height[0], shot.height[1], tall) * distance;
    const aside = lerp((shot.aside[0] + curtain * CURTAIN.aside) * wide, shot.aside[1], tall);
    const pitch =
      lerp(shot.pitch[0], shot.pitch[1] + curtain * CURTAIN.lift, tall) - camera.lookUp * lerp(1, TALL_LOOK_UP, tall);
    lens.eye.set(x - Math.sin(heading) * back, height, z - Math.cos(heading) * back);
    lens.aim(
      heading - aside + Math.sin(frame.time * 53) * jolt * 0.016,
      pitch + Math.cos(frame.time * 61) * jolt * 0.024,
      settings.shake ? -camera.steer * CHASE.roll : 0,
      lerp(shot.lens[0], shot.lens[1], tall) + camera.rush * CHASE.speedLens,
    );
    renderer.uniforms.focus.value.set(x, 0, z);
  }
}
