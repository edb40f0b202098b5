import type { Cue } from '../../../shared/pickle-rustlers/protocol';
import { clamp, damp, smoothstep, turnBetween } from '../../../shared/runtime/math';
import { bearing, distance, offHeading } from '../rules/bodies';
import type { GameEvent } from '../rules/events';
import { MOUNTS } from '../rules/tuning';
import { CENTRE } from '../rules/valley';
import type { Foe, Rider, World } from '../rules/world';
import type { DrawingTools } from './tools';

const CHASE = { followPerSecond: 4.2, lead: 0.2, tankBack: 1.22, kingBack: 1.15, kingLookUp: 0.15 };
/** The furthest that it turns from the rider's way to watch the King come down. */
const GLANCE = 0.5;
/** While a load flies into the jar it draws back and looks up, so that the whole arc is in the picture. */
const DELIVERY = { within: 24, offHeading: 1.3, seconds: 0.7, back: 1.16, lookUp: 0.14 };
const START_OF_DAY = { seconds: 1.3, swing: 1.1 };
/** At the day's end it comes round to the rider's face. It hurries back for a rider who rides on. */
const CURTAIN = { swing: 2.2, perSecond: 0.9, backPerSecond: 4 };
/** For so long it looks up at the King's fall, even if that ends the day. */
const KINGS_FALL_SECONDS = 2;
// biome-ignore format: a table
const JOLTS: Partial<Record<Cue, number>> = {
  shotgun: 0.22, cannon: 0.5, blast: 0.5, bump: 0.35, cry: 0.55, land: 0.18, flatten: 0.3, pop: 0.15,
  tankDrop: 0.7, tankIn: 0.4, wreck: 0.8, smash: 0.5, trainHit: 1, winged: 0.5, splash: 0.14,
  kingStomp: 1.1, kingRoar: 0.4, kingStunned: 1, kingDown: 1.2,
};

function nearsJar(rider: Rider): boolean {
  return distance(rider, CENTRE) < DELIVERY.within && offHeading(rider, rider.heading, CENTRE) < DELIVERY.offHeading;
}

/** How the camera behind one rider swings, eases and shakes. */
export class ChaseCamera {
  jolt = 0;
  /** 0 to 1: how far speed widens the lens. */
  rush = 0;
  steer = 0;
  /** A factor on how far back and up it stands. */
  distance = 1;
  lookUp = 0;
  /** 0 to 1: how far it has made room for a poster. */
  curtain = 0;
  private followed: number;
  private age: number;
  private admiringSeconds = 0;
  private mourningSeconds = 0;

  constructor(
    private readonly tools: DrawingTools,
    readonly rider: Rider,
    swingsIn: boolean,
  ) {
    this.followed = rider.heading;
    this.age = swingsIn ? 0 : START_OF_DAY.seconds;
  }

  get heading(): number {
    const swing =
      (1 - smoothstep(0, START_OF_DAY.seconds, this.age)) * START_OF_DAY.swing + this.curtain ** 2 * CURTAIN.swing;
    return this.followed + (this.tools.settings.shake ? swing : 0);
  }

  react(event: GameEvent): void {
    const { name, rider = this.rider } = event;
    if (name === 'kingDown') this.mourningSeconds = KINGS_FALL_SECONDS;
    // What another rider does with their own gun or horse shakes their pane alone.
    if (rider !== this.rider && distance(event, rider) < 1) return;
    this.jolt = Math.max(this.jolt, (JOLTS[name] ?? 0) * clamp(1.3 - distance(event, this.rider) / 40, 0, 1));
  }

  update({ foes, phase }: World): void {
    const { rider, tools } = this;
    const { seconds } = tools.frame;
    let king: Foe | undefined;
    for (const foe of foes) if (foe.kind === 'king') king = foe;
    const over = phase !== 'riding' && phase !== 'opening';
    this.mourningSeconds -= seconds;
    const mourning = this.mourningSeconds > 0;
    const arriving = king?.state === 'entrance' ? king : undefined;

    this.age += seconds;
    // It looks a little into the turn, where the rider is about to be.
    this.steer = damp(this.steer, rider.steer, 3, seconds);
    const glance = arriving && tools.settings.shake ? turnBetween(rider.heading, bearing(rider, arriving)) : 0;
    const wanted = tools.poseOf(rider).heading - this.steer * CHASE.lead + clamp(glance, -GLANCE, GLANCE);
    this.followed += damp(0, turnBetween(this.followed, wanted), CHASE.followPerSecond, seconds);
    const rush = tools.settings.shake ? smoothstep(MOUNTS.horse.cruise, MOUNTS.horse.sauced, rider.speed) : 0;
    this.rush = damp(this.rush, rush, 3, seconds);
    const delivering = (rider.towed.length > 0 || rider.unloadSeconds > 0) && nearsJar(rider);
    this.admiringSeconds = delivering && tools.settings.shake ? DELIVERY.seconds : this.admiringSeconds - seconds;
    const admiring = this.admiringSeconds > 0;
    const onHorse = admiring ? DELIVERY.back : king || mourning ? CHASE.kingBack : 1;
    const back = rider.tankSeconds > 0 ? CHASE.tankBack : onHorse;
    const lookUp = arriving || mourning ? CHASE.kingLookUp : admiring ? DELIVERY.lookUp : 0;
    this.distance = damp(this.distance, back, 2.5, seconds);
    this.lookUp = damp(this.lookUp, lookUp, 3, seconds);
    this.curtain = damp(
      this.curtain,
      Number(over && !mourning),
      over ? CURTAIN.perSecond : CURTAIN.backPerSecond,
      seconds,
    );
    this.jolt = damp(this.jolt, 0, 9, seconds);
  }
}
