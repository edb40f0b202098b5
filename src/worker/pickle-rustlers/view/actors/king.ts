import { damp } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { HURT_SECONDS } from '../../rules/foes/peeling';
import { KING } from '../../rules/tuning';
import type { Foe, World } from '../../rules/world';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { ONION_KING } from '../models/onion';
import { type Actor, blankPose, type Stage } from '../stage';

const FALLS_FROM = 34;
const LEAPS_TO = 11;

function heightOf({ state, stateSeconds }: Foe): number {
  if (state === 'entrance') return FALLS_FROM * (1 - (1 - stateSeconds / KING.entranceSeconds) ** 1.6);
  return state === 'leap' ? Math.sin((stateSeconds / KING.leapSeconds) * Math.PI) * LEAPS_TO : 0;
}

/** Each of the King's attacks has a pose that tells it: he leans back, squats or throws up his arms. */
export class King implements Actor {
  private readonly puppet;
  private readonly pose = blankPose();
  private lean = 0;
  private arms = 0;
  private squash = 0;

  constructor(private readonly stage: Stage) {
    this.puppet = new Puppet(stage.renderer, ONION_KING, { shadow: 'always', material: { transparent: true } });
  }

  react({ name }: GameEvent): void {
    if (name === 'kingStomp') this.squash = 1;
  }

  draw({ foes }: World): void {
    let present = false;
    for (const foe of foes) {
      if (foe.kind !== 'king') continue;
      present = true;
      this.strut(foe);
    }
    this.puppet.finish(present);
  }

  private strut(king: Foe): void {
    const { frame, settings, particles } = this.stage;
    const { root, bones, flashAndOpacity } = this.puppet;
    const { x, z, heading, travelled } = this.stage.locate(king, this.pose);
    const { state, radius } = king;
    const y = heightOf(king);
    const hurt = king.hurtSeconds / HURT_SECONDS;
    const step = Math.sin(state === 'windUp' ? frame.time * 22 : travelled * 1.1);
    const dizzy = state === 'rest' ? Math.sin(frame.time * 9) * 0.16 : 0;
    this.lean = damp(
      this.lean,
      state === 'charge' ? 0.5 : state === 'windUp' || state === 'roar' ? -0.3 : 0,
      9,
      frame.seconds,
    );
    this.arms = damp(this.arms, Number(state === 'roar' || y > 0), 10, frame.seconds);
    this.squash = damp(this.squash, 0, 5, frame.seconds);

    const tall = 1 - this.squash * 0.5 - hurt * 0.12 + (y > 0 ? 0.12 : 0);
    root.position.set(x, y + Math.abs(step) * 0.3, z);
    root.rotation.y = heading;
    root.scale.set(radius / Math.sqrt(tall), radius * tall, radius / Math.sqrt(tall));
    bones.body.rotation.set(this.lean, 0, step * 0.1 + dizzy);
    bones.crown.rotation.set(-hurt * 0.3, frame.time * 0.6, 0.12 - step * 0.08);
    bones.skin.scale.setScalar(0.65 + (0.4 * king.layers) / KING.layers);
    bones.mouth.scale.y = 1 + Math.max(this.arms, Math.abs(this.lean) * 2) * 1.3;
    bones.cape.rotation.x = Math.max(0, this.lean) * 1.2 + this.arms * 0.5 + Math.sin(frame.time * 5) * 0.06;
    bones.leftArm.rotation.set(0, step * 0.4, this.arms * (1.3 + Math.sin(frame.time * 18) * 0.15));
    bones.rightArm.rotation.set(0, step * 0.4, -bones.leftArm.rotation.z);
    bones.leftFoot.position.z = step * 0.3;
    bones.rightFoot.position.z = -step * 0.3;
    // He hunts from behind, where he would fill the picture.
    flashAndOpacity.y = 1 - this.stage.inTheWay(x, z, radius * 0.7) * 0.75;
    flashAndOpacity.x = settings.flashes ? hurt * 0.4 : 0;
    if (king.layers <= KING.furiousAt) particles.stream(BURSTS.steam, frame.seconds, x, y + radius * 2.4, z);
    if (state === 'charge' || state === 'windUp') particles.stream(BURSTS.kingDust, frame.seconds, x, 0.5, z);
  }
}
