import { Color } from 'three';
import { damp, length, lerp, smoothstep, TAU } from '../../../../shared/runtime/math';
import { hash } from '../../../../shared/runtime/random';
import { distance } from '../../rules/bodies';
import type { GameEvent } from '../../rules/events';
import { HURT_SECONDS } from '../../rules/foes/peeling';
import { KING } from '../../rules/tuning';
import type { Foe, Rider, World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS, FIREWORKS } from '../effects/burst-table';
import { drawFlame } from '../effects/flame';
import { Prop } from '../kit/props';
import { Puppet } from '../kit/puppet';
import { crown } from '../models/hats';
import { type KingBone, ONION_KING } from '../models/king';
import { COLOUR } from '../models/palette';
import { blankPose, type DrawingTools } from '../tools';

/** He is drawn a little larger than what can touch a rider, so that he towers and a near miss feels like one. */
const SIZE = KING.radius * 1.2;
const FALLS_FROM = 24;
const LEAPS_TO = 11;
/** His flesh with all of his layers, and with none. */
const FLESH = { whole: new Color(0x9c30a8), peeled: new Color(0xffb0dc) };
/** The share of his layers above which he still has each of these, and below which he has each of those. */
const SHEDS: [KingBone, number][] = [
  ['outerSkin', 0.8],
  ['innerSkin', 0.55],
  ['cape', 0.2],
];
const SUFFERS: [KingBone, number][] = [
  ['plaster', 0.7],
  ['blackEye', 0.5],
  ['bandage', 0.3],
];
/**
 * He flies off like a pricked balloon for so long, and then bursts. He keeps ahead of the nearest rider, who would
 * otherwise have galloped past and missed it. His crown stays where it lands.
 */
const FALL = { seconds: 1.3, ahead: 19, chase: 7, height: 6, crownSeconds: 1.1, crownHeight: 4 };
const CRACKS = { count: 9, seconds: 5, metres: 9 };

function heightOf({ state, stateSeconds }: Foe): number {
  if (state === 'entrance') return FALLS_FROM * (1 - (1 - stateSeconds / KING.entranceSeconds) ** 1.6);
  return state === 'leap' ? Math.sin((stateSeconds / KING.leapSeconds) * Math.PI) * LEAPS_TO : 0;
}

/** Each of the King's attacks has a pose that tells it: he leans back, squats or throws up his arms. */
export class King implements Actor {
  private readonly puppet;
  private readonly lostCrown = new Prop(crown);
  private readonly pose = blankPose();
  private readonly cracks = { x: 0.5, z: 0.5, age: CRACKS.seconds };
  private king: Foe | undefined;
  private sinceFall: number | undefined;
  private witness: Rider | undefined;
  private share = 1;
  private lean = 0;
  private arms = 0;
  private squash = 0;

  constructor(private readonly tools: DrawingTools) {
    this.puppet = new Puppet(tools.renderer, ONION_KING);
  }

  enter(): void {
    this.sinceFall = undefined;
    this.share = 1;
    this.cracks.age = CRACKS.seconds;
  }

  react(event: GameEvent, { riders }: World): void {
    const { name, x, z } = event;
    if (name === 'kingStomp' || name === 'kingStunned') this.squash = 1;
    if (name === 'kingStomp') Object.assign(this.cracks, { x, z, age: 0 });
    if (name !== 'kingDown') return;
    Object.assign(this.pose, { x, z });
    this.sinceFall = 0;
    this.witness = riders.reduce((near, rider) => (distance(rider, event) < distance(near, event) ? rider : near));
  }

  update({ foes, valley }: World): void {
    this.king = undefined;
    for (const foe of foes) if (foe.kind === 'king') this.king = foe;
    this.cracks.age += this.tools.frame.seconds;
    if (this.king) this.strut(this.king);
    else if (this.sinceFall !== undefined) this.fall(this.sinceFall, valley.radius);
  }

  draw(): void {
    const { tools, king, sinceFall } = this;
    const { x, z } = this.pose;
    const present = king !== undefined || (sinceFall !== undefined && sinceFall < FALL.seconds);
    // He hunts from behind, where he would fill the picture.
    this.puppet.show(present && tools.lens.sees(x, z, 16, 45), 1 - tools.inTheWay(x, z, SIZE * 0.7) * 0.75);
    if (this.cracks.age < CRACKS.seconds) this.crackTheGround();
    if (king?.state === 'entrance') this.blaze();
    if (king?.state === 'stunned') this.seeStars();
    if (sinceFall === undefined || present) return;
    const flown = Math.min(1, (sinceFall - FALL.seconds) / FALL.crownSeconds);
    const y = lerp(FALL.height + SIZE * 2, 0.7, flown * flown) + Math.sin(flown * Math.PI) * FALL.crownHeight;
    const size = SIZE * 0.8 * (1 - tools.inTheWay(x, z, 1));
    tools.props.place(this.lostCrown, x, y, z, flown * 7, flown * TAU * 2, 0.2, size);
  }

  private strut(king: Foe): void {
    const { frame, settings, particles } = this.tools;
    const { root, bones, flashAndOpacity } = this.puppet;
    const { x, z, heading, travelled } = this.tools.locate(king, this.pose);
    const { state } = king;
    const y = heightOf(king);
    const hurt = king.hurtSeconds / HURT_SECONDS;
    const step = Math.sin(state === 'windUp' ? frame.time * 22 : travelled * 1.1);
    const dizzy = Math.sin(frame.time * 9) * (state === 'stunned' ? 0.3 : state === 'rest' ? 0.16 : 0);
    const rears = state === 'windUp' || state === 'roar' || state === 'stunned';
    this.lean = damp(this.lean, state === 'charge' ? 0.5 : rears ? -0.3 : 0, 9, frame.seconds);
    this.arms = damp(this.arms, Number(state === 'roar' || y > 0), 10, frame.seconds);
    this.squash = damp(this.squash, 0, 5, frame.seconds);
    this.wear(king.layers / KING.layers);

    const tall = 1 - this.squash * 0.5 - hurt * 0.12 + (y > 0 ? 0.12 : 0);
    root.position.set(x, y + Math.abs(step) * 0.3, z);
    root.rotation.set(0, heading, 0);
    root.scale.set(SIZE / Math.sqrt(tall), SIZE * tall, SIZE / Math.sqrt(tall));
    bones.body.rotation.set(this.lean, 0, step * 0.1 + dizzy);
    bones.crown.rotation.set(-hurt * 0.3, 0, lerp(0.5, 0.05, this.share) - step * 0.08);
    bones.cape.rotation.x = Math.max(0, this.lean) * 0.3 + this.arms * 0.25 + Math.sin(frame.time * 5) * 0.06;
    this.gesture(Math.max(this.arms, Math.abs(this.lean) * 2), step);
    flashAndOpacity.x = settings.flashes ? hurt * 0.4 : 0;
    this.puppet.settle();
    if (king.layers <= KING.furiousAt) particles.stream(BURSTS.steam, frame.seconds, x, y + SIZE * 2.4, z);
    if (state === 'charge' || state === 'windUp') particles.stream(BURSTS.kingDust, frame.seconds, x, 0.5, z);
  }

  private gesture(shout: number, step: number): void {
    const { bones } = this.puppet;
    bones.mouth.scale.y = 1 + shout * 1.3;
    bones.leftArm.rotation.set(0, step * 0.4, this.arms * (1.3 + Math.sin(this.tools.frame.time * 18) * 0.15));
    bones.rightArm.rotation.set(0, step * 0.4, -bones.leftArm.rotation.z * 0.6);
    bones.leftFoot.position.z = step * 0.3;
    bones.rightFoot.position.z = -step * 0.3;
  }

  /** Shows the harm that he has taken, by the share of his layers that is left. */
  private wear(share: number): void {
    const { bones, dye } = this.puppet;
    for (const [bone, above] of SHEDS) {
      bones[bone].scale.setScalar(Number(share > above));
      if (share <= above && this.share > above)
        this.tools.particles.burst(BURSTS.skins, this.pose.x, 4, this.pose.z, 0, 3);
    }
    for (const [bone, below] of SUFFERS) bones[bone].scale.setScalar(Number(share < below));
    dye.lerpColors(FLESH.peeled, FLESH.whole, share);
    this.share = share;
  }

  private keepAhead(rider: Rider, within: number): void {
    const { pose, tools } = this;
    const { x, z, heading } = tools.poseOf(rider);
    const aheadX = x + Math.sin(heading) * FALL.ahead;
    const aheadZ = z + Math.cos(heading) * FALL.ahead;
    const kept = Math.min(1, within / length(aheadX, aheadZ));
    pose.x = damp(pose.x, aheadX * kept, FALL.chase, tools.frame.seconds);
    pose.z = damp(pose.z, aheadZ * kept, FALL.chase, tools.frame.seconds);
  }

  private fall(before: number, valleyRadius: number): void {
    const { frame, particles } = this.tools;
    const { root, bones, flashAndOpacity } = this.puppet;
    this.sinceFall = before + frame.seconds;
    if (before >= FALL.seconds) return;
    if (this.witness) this.keepAhead(this.witness, valleyRadius - 1);
    const { x, z } = this.pose;
    const share = this.sinceFall / FALL.seconds;
    const swell = SIZE * (1 + share ** 3 * 0.45);
    this.arms = 1;
    this.wear(0);
    const y = smoothstep(0, 0.5, share) * FALL.height;
    root.position.set(x, y, z);
    root.rotation.set(0, this.tools.towardEye(x, z) + (1 - smoothstep(0, 0.45, share)) * TAU, 0);
    root.scale.set(swell, SIZE * (1 + Math.sin(share * 30) * 0.06), swell);
    bones.body.rotation.set(-smoothstep(0.8, 1, share) * 0.5, 0, Math.sin(share * 19) * 0.2);
    this.gesture(1.4, Math.sin(share * 40));
    flashAndOpacity.x = share ** 4 * 0.7;
    this.puppet.settle();
    particles.stream(BURSTS.royalTears, frame.seconds, x, y + SIZE * 1.2, z);
    if (share < 1) return;
    for (const burst of [BURSTS.skins, BURSTS.slices, BURSTS.slices, BURSTS.slices, BURSTS.pop, BURSTS.confetti]) {
      particles.burst(burst, x, y + SIZE, z, 0, 2.5);
    }
    for (const firework of FIREWORKS.slice(1, 3)) particles.burst(firework, x, y + SIZE, z, 0, 1.6);
  }

  /** He comes down like a meteor. */
  private blaze(): void {
    const { x, y, z } = this.puppet.root.position;
    const { right, forward } = this.tools.lens;
    for (let tongue = -2; tongue <= 2; tongue++) {
      const [aside, behind] = [tongue * 1.9, SIZE + Math.abs(tongue)];
      const [atX, atZ] = [x + right.x * aside + forward.x * behind, z + right.z * aside + forward.z * behind];
      drawFlame(this.tools, atX, y + 1 + Math.abs(tongue), atZ, 9 - Math.abs(tongue) * 1.8, tongue);
    }
  }

  private seeStars(): void {
    const { solid, frame } = this.tools;
    const { x, z } = this.pose;
    for (let star = 0; star < 5; star++) {
      const around = frame.time * 4 + (star * TAU) / 5;
      const [atX, atZ] = [x + Math.sin(around) * 4.4, z + Math.cos(around) * 4.4];
      solid.ink(COLOUR.gold);
      for (const turn of [0, Math.PI]) solid.disc(atX, SIZE * 2.1, atZ, 0.8, 3, around + turn);
    }
  }

  private crackTheGround(): void {
    const { solid } = this.tools;
    const { x, z, age } = this.cracks;
    const reach = CRACKS.metres * Math.min(1, age * 8);
    const halfWidth = 0.16 * Math.min(1, CRACKS.seconds - age);
    for (let crack = 0; crack < CRACKS.count; crack++) {
      solid.ink(0x4a1c30);
      for (let step = 0; step < 4; step++) {
        const heading = ((crack + hash(crack, step) * 0.6) * TAU) / CRACKS.count;
        const [metres, spread] = [1.2 + (reach * step) / 3, (halfWidth * (3 - step)) / (1.2 + step * 2.4)];
        for (const side of [-spread, spread])
          solid.point(x + Math.sin(heading + side) * metres, 0.05, z + Math.cos(heading + side) * metres);
      }
      solid.strip(8);
    }
  }
}
