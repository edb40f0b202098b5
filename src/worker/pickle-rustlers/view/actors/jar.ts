import { damp, lerp, smoothstep } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { JAR } from '../../rules/tuning';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import type { Herd } from '../kit/herd';
import { Puppet } from '../kit/puppet';
import { ORDER, SEE_THROUGH } from '../kit/renderer';
import { GIANT_JAR, JAR_SHAPE } from '../models/jar';
import { COLOUR } from '../models/palette';
import { OPENING_BEATS, openingAge } from '../opening-beats';
import type { DrawingTools } from '../tools';

const FULL = JAR_SHAPE.shoulder - JAR_SHAPE.floor;
const DREGS = 0.1;
/** Fills the jar where there is no quota. */
const PICKLES_TO_FILL = 18;
const INSIDE = { most: 12, size: 1.28 };
/** Those beyond a full jar pile up out of its mouth. */
const HEAPED = { most: 7, size: 1.2 };
const GEYSER = { seconds: 0.65, height: 7, radius: 1.7, steps: 6 };
/** While it lies on its side, it has slid this far back, which keeps it in the middle of the picture. */
const SLIDES_BACK = 10.5;

function fullness({ delivered, plan }: World): number {
  return Math.min(1, delivered / (plan.quota || PICKLES_TO_FILL));
}

/** How far over the jar leans in the opening, from 0 to 1. */
function tipAt(age: number): number {
  const { struck, lands, rises, stands } = OPENING_BEATS;
  if (age < struck) return 0;
  if (age < lands) return ((age - struck) / (lands - struck)) ** 2;
  const bounce = Math.abs(Math.sin((age - lands) * 9)) * Math.exp(-(age - lands) * 5) * 0.12;
  return smoothstep(stands, rises, age) - bounce;
}

/** The jar, its brine and the pickles in it. */
export class Jar implements Actor {
  private readonly puppet;
  /** A share of a full jar. */
  private level = 0;
  private gulp = 0;
  private sinceSplash = GEYSER.seconds;
  private tip = 0;

  constructor(
    private readonly tools: DrawingTools,
    private readonly pickles: Herd,
  ) {
    this.puppet = new Puppet(tools.renderer, GIANT_JAR, { order: ORDER.glass, material: SEE_THROUGH });
  }

  enter(world: World): void {
    this.level = fullness(world);
    this.sinceSplash = GEYSER.seconds;
  }

  react({ name }: GameEvent): void {
    if (name === 'splash' || name === 'jarTips') this.gulp = 1;
    if (name === 'splash') this.sinceSplash = 0;
  }

  update(world: World): void {
    const { frame, particles } = this.tools;
    const age = world.phase === 'opening' ? openingAge(world, frame) : undefined;
    this.tip = age === undefined ? 0 : tipAt(age);
    this.level =
      age === undefined
        ? damp(this.level, fullness(world), 5, frame.seconds)
        : smoothstep(OPENING_BEATS.rises - 0.4, OPENING_BEATS.lands, age);
    this.gulp = damp(this.gulp, 0, 4.5, frame.seconds);
    this.sinceSplash += frame.seconds;
    if (this.tip === 0) particles.stream(BURSTS.bubbles, frame.seconds, 0, JAR_SHAPE.floor + this.depth() - 1, 0);
  }

  draw(world: World): void {
    const { tools, puppet } = this;
    const { lens } = tools;
    const { root, bones } = puppet;
    const opacity = 1 - tools.inTheWay(0, 0, JAR.radius) * smoothstep(26, 13, lens.metresTo(0, 0));
    const visible = opacity > 0.03 && lens.sees(0, 0, JAR.radius * (1 + this.tip * 2), JAR_SHAPE.mouth + GEYSER.height);
    // Glass that is lost in the dust must not cover the beam.
    puppet.show(visible, opacity * (1 - lens.mistAt(0, 0) ** 2));
    if (!visible) return;

    const wobble = Math.sin(this.gulp * 11) * this.gulp * 0.1;
    const lean = (this.tip * Math.PI) / 2;
    root.scale.set(1 + wobble, 1 - wobble, 1 + wobble);
    root.rotation.set(0, tools.towardEye(0, 0), -lean);
    // It rolls over the edge of its foot, toward -x.
    root.position.set(JAR.radius * (Math.cos(lean) - 1) + SLIDES_BACK * this.tip, JAR.radius * Math.sin(lean), 0);
    bones.brine.scale.y = this.depth() / FULL;
    puppet.settle();
    this.fill(world, opacity, lean);
    if (this.sinceSplash < GEYSER.seconds) this.spout(this.sinceSplash / GEYSER.seconds);
  }

  private depth(): number {
    return FULL * lerp(DREGS, 1, this.level);
  }

  private fill({ jarred, phase }: World, size: number, lean: number): void {
    const { lens } = this.tools;
    const { time } = this.tools.frame;
    const { position } = this.puppet.root;
    const facing = this.tools.towardEye(0, 0);
    const count = phase === 'opening' ? Math.round(INSIDE.most * this.level) : jarred.length;
    const inside = Math.min(count, INSIDE.most);
    const depth = Math.max(0.5, this.depth() - 2.4);
    for (let index = 0; index < Math.min(count, INSIDE.most + HEAPED.most); index++) {
      const golden = phase === 'opening' ? index % 5 === 2 : jarred[index];
      const heaped = index - inside;
      const around = index * 2.4 + time * 0.25;
      const out = heaped < 0 ? 2.5 : 2.2 - heaped * 0.28;
      const rest =
        heaped < 0 ? JAR_SHAPE.floor + depth * ((index + 0.5) / inside) : JAR_SHAPE.mouth - 1.4 + heaped * 0.4;
      const up = rest + Math.sin(time * 1.6 + index) * 0.2 + this.gulp * (heaped < 0 ? 0.5 : 2);
      const aside = Math.sin(around) * out;
      const x = position.x + aside * Math.cos(lean) - up * Math.sin(lean);
      const y = position.y + aside * Math.sin(lean) + up * Math.cos(lean);
      const z = Math.cos(around) * out;
      // Those at the back are half hidden, and a full jar is the dearest thing in the valley.
      const coarse = !lens.fine && (lens.isFar(0, 0) || lens.metresTo(x, z) > lens.metresTo(0, 0));
      this.pickles
        .add(x, y, z, facing + Math.sin(around) * 0.4, coarse)
        .stance(0, Math.sin(time + index * 2) * 0.45 - lean, size * (heaped < 0 ? INSIDE.size : HEAPED.size), 1)
        .gestures(Math.sin(time * 3 + index), Math.max(0.2, this.gulp, this.tip), Number(this.tip > 0), Number(!golden))
        .dye(golden ? COLOUR.gold : COLOUR.pickle);
    }
  }

  /** A column of brine that leaps from the mouth and falls back. */
  private spout(share: number): void {
    const { solid } = this.tools;
    const height = Math.sin(Math.sqrt(share) * Math.PI) * GEYSER.height;
    for (let step = 0; step <= GEYSER.steps; step++) {
      const up = step / GEYSER.steps;
      const halfWidth = GEYSER.radius * (1 - share * 0.6) * (1 + Math.cos(up * Math.PI * 2) * 0.45);
      solid.ink(up < 0.7 ? COLOUR.brine : 0xf4ffc8).rib(0, JAR_SHAPE.mouth - 0.5 + up * height, 0, 0, 1, 0, halfWidth);
    }
    solid.strip(GEYSER.steps * 2 + 2);
    solid.disc(0, JAR_SHAPE.mouth - 0.5 + height, 0, GEYSER.radius * (1 - share * 0.6) * 1.7, 8, share * 3, 0.55);
  }
}
