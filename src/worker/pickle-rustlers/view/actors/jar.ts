import { damp, lerp, smoothstep } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { JAR } from '../../rules/tuning';
import type { World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { ORDER, SEE_THROUGH } from '../kit/renderer';
import { GIANT_JAR, JAR_SHAPE } from '../models/jar';
import type { Actor, Stage } from '../stage';

const FULL = JAR_SHAPE.shoulder - JAR_SHAPE.floor;

export function brineHeight({ delivered, plan }: World): number {
  return FULL * lerp(0.22, 1, Math.min(1, delivered / plan.quota));
}

export class Jar implements Actor {
  private readonly puppet;
  private brine = 0;
  private gulp = 0;

  constructor(private readonly stage: Stage) {
    this.puppet = new Puppet(stage.renderer, GIANT_JAR, {
      order: ORDER.glass,
      material: SEE_THROUGH,
    });
  }

  enter(world: World): void {
    this.brine = brineHeight(world);
  }

  react({ name }: GameEvent): void {
    if (name === 'splash') this.gulp = 1;
  }

  draw(world: World): void {
    const { frame, lens, particles } = this.stage;
    const { root, bones, flashAndOpacity } = this.puppet;
    this.brine = damp(this.brine, brineHeight(world), 4, frame.seconds);
    this.gulp = damp(this.gulp, 0, 4.5, frame.seconds);
    const wobble = Math.sin(this.gulp * 11) * this.gulp * 0.07;
    root.scale.set(1 + wobble, 1 - wobble, 1 + wobble);
    root.rotation.y = this.stage.towardEye(0, 0);
    bones.brine.scale.y = this.brine / FULL;

    const opacity = 1 - this.stage.inTheWay(0, 0, JAR.radius) * smoothstep(26, 8, lens.metresTo(0, 0));
    // Glass that is lost in the dust must not cover the beam.
    flashAndOpacity.y = opacity * (1 - lens.mistAt(0, 0) ** 2);
    const visible = opacity > 0.03 && lens.sees(0, 0, JAR.radius, JAR_SHAPE.mouth);
    this.puppet.finish(visible);
    if (visible) particles.stream(BURSTS.bubbles, frame.seconds, 0, JAR_SHAPE.floor + this.brine - 1, 0);
  }
}
