import { length, TAU } from '../../../../shared/runtime/math';
import type { Body } from '../../rules/bodies';
import { isAirborne } from '../../rules/foes/foe';
import { isDown } from '../../rules/riders';
import { KING, MOUNTS, ONION_TANK, PACE } from '../../rules/tuning';
import type { Foe, Rider, World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { colourOf } from '../actors/cowboys';
import { JAR_SHAPE } from '../models/jar';
import { COLOUR } from '../models/palette';
import { blankPose, type DrawingTools } from '../tools';

const ARROW = { y: 6, colour: 0x62e02a, edge: 0x1d5a14 };
/** The outline of an arrow as pairs of aside and ahead, in an order that a fan from its tip can fill. */
const ARROW_OUTLINE = [0, 1.5, 1.05, 0.1, 0.42, 0.1, 0.42, -1.1, -0.42, -1.1, -0.42, 0.1, -1.05, 0.1];
const BEAM_HEIGHT = 55;
const JAR_BEAM = 0x98ff30;

/** The aids that are drawn in the world: rings, warnings, beams and the arrow home. None of them is fogged. */
export class Markers implements Actor {
  private readonly pose = blankPose();

  constructor(private readonly tools: DrawingTools) {}

  draw(world: World, scene: Scene): void {
    const { riders, shells, foes, abrams, phase, plan, pace } = world;
    if (phase !== 'riding') return;
    const viewer = this.tools.viewerIn(world);
    const strength = plan.storm ? 0.95 : 0.6;
    this.beam(0, 0, plan.storm ? 0 : JAR_SHAPE.mouth, 1.9, JAR_BEAM, strength);
    if (abrams.state === 'parked' || abrams.state === 'falling') {
      this.beam(abrams.x, abrams.z, 2, 1.3, plan.storm ? 0xffa820 : 0xfff4cc, strength + 0.15);
      this.dashes(abrams.x, abrams.z, 4.4, COLOUR.cream, 8);
    }
    const roping = viewer.ringed ?? viewer.friend;
    if (roping) this.ring(roping, viewer.ringed ? 1.8 : 2.8);
    if (viewer.rival) this.sights(viewer.rival, MOUNTS.horse.radius + 0.8);
    else if (viewer.mark) this.sights(viewer.mark, viewer.mark.radius);
    for (const shell of shells) {
      if (!shell.gunner) this.warn(shell.x, shell.z, ONION_TANK.blastRadius, shell.age / shell.flight);
    }
    for (const foe of foes) {
      if (isAirborne(foe))
        this.warn(foe.goal.x, foe.goal.z, KING.stompRadius, 1 - foe.stateSeconds / KING.entranceSeconds);
      if (foe.state === 'windUp') this.lane(foe, KING.chargeSpeed * KING.chargeSeconds * PACE[pace].foeSpeed);
      if (foe.state === 'crouch') this.alarm(foe);
    }
    for (const rider of riders) if (rider !== viewer && !rider.gunnerOf) this.tag(rider, colourOf(scene, rider));
    if (viewer.towed.length > 0) this.arrowHome(viewer.tankSeconds > 0 ? ARROW.y + 1 : ARROW.y);
  }

  /** It is brightest along its middle, and fades toward its edges and its top. */
  private beam(x: number, z: number, bottom: number, halfWidth: number, hex: number, alpha: number): void {
    const { glow, lens } = this.tools;
    // Up close the thing itself is in view.
    const needed = Math.min(1, (lens.metresTo(x, z) - 24) / 20);
    if (needed <= 0) return;
    for (let side = -halfWidth; side <= halfWidth; side += halfWidth * 2) {
      const edgeX = x + lens.right.x * side;
      const edgeZ = z + lens.right.z * side;
      glow.ink(hex, alpha * needed).point(x, bottom + 2, z);
      glow
        .ink(hex, 0)
        .point(x, bottom - 1, z)
        .point(edgeX, bottom, edgeZ)
        .point(edgeX, BEAM_HEIGHT, edgeZ);
      glow.point(x, BEAM_HEIGHT, z).fan(5);
    }
  }

  /** Round what the lasso would catch. */
  private ring(body: Body, radius: number): void {
    const { x, z } = this.tools.locate(body, this.pose);
    this.tools.glow.ink(0x1d5a14, 0.45).arc(x, z, radius - 0.65, radius + 0.15, 0, TAU, 14);
    this.dashes(x, z, radius, 0xf4ffd8, 5);
  }

  /** A wedge in another rider's colour over their hat, and a beam if they wait for help. */
  private tag(rider: Rider, hex: number): void {
    const { solid, lens } = this.tools;
    const { x, z } = this.tools.poseOf(rider);
    if (isDown(rider)) this.beam(x, z, 2, 1.6, hex, 1);
    const metres = lens.metresTo(x, z);
    if (metres < 10) return;
    const y = rider.tankSeconds > 0 ? 6.8 : 5.8;
    for (let layer = 0; layer < 2; layer++) {
      const size = Math.max(0.5, metres * 0.022) * (layer ? 1 : 1.45);
      solid
        .ink(layer ? hex : COLOUR.ink)
        .disc(x - lens.forward.x * layer * 0.2, y + metres * 0.02, z - lens.forward.z * layer * 0.2, size, 3, Math.PI);
    }
  }

  private dashes(x: number, z: number, radius: number, hex: number, count: number): void {
    const { glow, frame } = this.tools;
    glow.ink(hex);
    for (let dash = 0; dash < count; dash++) {
      glow.arc(x, z, radius - 0.5, radius, frame.time * (4 / radius) + (dash * TAU) / count, (TAU / count) * 0.72, 3);
    }
  }

  /** Four corners round whom the gun would hit. */
  private sights(body: Body, radius: number): void {
    const { x, z } = this.tools.locate(body, this.pose);
    this.tools.glow.ink(0x7a1e86, 0.85);
    for (let corner = 0; corner < 4; corner++) {
      this.tools.glow.arc(x, z, radius + 0.45, radius + 1.15, (corner + 0.4) * (TAU / 4), 0.32, 1);
    }
  }

  /** A red ring that fills up until the blow lands. */
  private warn(x: number, z: number, radius: number, share: number): void {
    const { glow } = this.tools;
    // The pale rim shows it to eyes for which red and sand are alike.
    glow.ink(COLOUR.cream).arc(x, z, radius, radius + 0.2);
    glow.ink(COLOUR.danger, 0.95).arc(x, z, radius - 0.4, radius);
    glow.ink(COLOUR.danger, 0.4).arc(x, z, 0, radius * share);
  }

  /** Chevrons along the path of the King's charge. */
  private lane({ x, z, heading, radius, stateSeconds }: Foe, metres: number): void {
    const { glow } = this.tools;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    for (let ahead = radius + 1; ahead < metres; ahead += 3.4) {
      glow.ink(COLOUR.danger, ahead / metres < 1.3 - stateSeconds / KING.windUpSeconds ? 0.8 : 0.3);
      for (let side = -1; side <= 1; side++) {
        const along = ahead + (side === 0 ? 1.8 : 0);
        glow.point(x + sin * along + cos * side * radius, 0.09, z + cos * along - sin * side * radius);
        glow.point(x + sin * (along + 1.5) + cos * side * radius, 0.09, z + cos * (along + 1.5) - sin * side * radius);
      }
      glow.strip(6);
    }
  }

  /** An exclamation mark over an onion that is about to pounce. */
  private alarm({ x, z, radius }: Foe): void {
    const { solid } = this.tools;
    const y = radius * 2.6 + 0.7;
    solid.ink(COLOUR.danger).disc(x, y, z, 0.24, 4);
    solid.beside(x, y, z, 0, 0.3).beside(x, y, z, 0.3, 1.4).beside(x, y, z, -0.3, 1.4).fan(3);
  }

  /** It stands like a dial that faces the camera, where up is straight on, so it is never seen edge-on. */
  private arrowHome(height: number): void {
    const { solid, focus: rider, lens, frame } = this.tools;
    const toJar = Math.atan2(-rider.x, -rider.z) - Math.atan2(lens.forward.x, lens.forward.z);
    const sin = -Math.sin(toJar);
    const cos = Math.cos(toJar);
    const size = Math.min(0.62, (length(rider.x, rider.z) - 9) * 0.2);
    const nudge = Math.sin(frame.time * 7) * 0.18;
    for (let layer = 0; layer < 2 && size > 0; layer++) {
      const x = rider.x - lens.forward.x * layer * 0.1;
      const z = rider.z - lens.forward.z * layer * 0.1;
      solid.ink(layer ? ARROW.colour : ARROW.edge);
      for (let corner = 0; corner < ARROW_OUTLINE.length; corner += 2) {
        const aside = (ARROW_OUTLINE[corner] ?? 0) * size * (layer ? 1 : 1.3);
        const ahead = (ARROW_OUTLINE[corner + 1] ?? 0) * size * (layer ? 1 : 1.18) + nudge;
        solid.beside(x, height, z, ahead * sin + aside * cos, (ahead * cos - aside * sin) * 0.85);
      }
      solid.fan(ARROW_OUTLINE.length / 2);
    }
  }
}
