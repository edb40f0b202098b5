import { USUAL_OUTFITS } from '../../../../shared/pickle-rustlers/outfits';
import { length, smoothstep } from '../../../../shared/runtime/math';
import type { World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { Trail } from '../effects/trail';
import { Puppet } from '../kit/puppet';
import { ORDER } from '../kit/renderer';
import { cowboyModel } from '../models/cowboy';
import { ghostly } from '../models/ghostly';
import { COLOUR } from '../models/palette';
import { ABRAMS_MODEL } from '../models/tanks';
import { blankPose, type DrawingTools } from '../tools';
import { Cowboy } from './cowboy';
import { towHeight } from './pickles';

const SEEN_THROUGH = { order: ORDER.ghost, material: { transparent: true } };
const GHOST = { opacity: 0.75, besideRider: 0.25, pickle: 0xb0ffd8, golden: 0xfff4b0 };
const RIBBON = { metres: 40, width: 0.55, opacity: 0.7 };

/** The rider of another world, see-through, with their tank, what they tow and the line that they took. */
export class Ghost implements Actor {
  private readonly cowboy: Cowboy;
  private readonly tank;
  private readonly pose = blankPose();
  private shown: World | undefined;
  private trail: Trail | undefined;

  constructor(private readonly tools: DrawingTools) {
    this.cowboy = new Cowboy(tools, new Puppet(tools.renderer, ghostly(cowboyModel(USUAL_OUTFITS[0])), SEEN_THROUGH));
    this.tank = new Puppet(tools.renderer, ghostly(ABRAMS_MODEL), SEEN_THROUGH);
    this.tank.bones.parachute.scale.setScalar(0);
  }

  update(_: World, { ghost }: Scene): void {
    if (ghost !== this.shown) {
      this.cowboy.reset();
      this.trail = ghost && new Trail(ghost.riders[0], RIBBON.metres);
    }
    this.shown = ghost;
    if (!ghost) return;
    const rider = ghost.riders[0];
    const { pose } = this.cowboy;
    this.cowboy.update(rider, ghost.phase);
    this.trail?.follow(pose);
    this.tank.root.position.set(pose.x, 0, pose.z);
    this.tank.root.rotation.y = pose.heading;
    this.tank.bones.turret.rotation.y = rider.aim - pose.heading;
    this.tank.settle();
  }

  draw(world: World, { ghost }: Scene): void {
    const { tools, cowboy } = this;
    const { x, z } = cowboy.pose;
    const rider = ghost?.riders[0];
    const visible = rider !== undefined && world.phase !== 'opening' && tools.lens.sees(x, z, 8, 6);
    const opacity = visible ? this.opacityAt(world, x, z) : 0;
    cowboy.puppet.show(visible, opacity);
    this.tank.show(visible && rider.tankSeconds > 0, opacity);
    if (world.phase === 'riding') this.trail?.stripe(tools.glow.ink(COLOUR.ghost, RIBBON.opacity), 0, RIBBON.width);
    if (!visible) return;
    const { saddle } = cowboy;
    for (const pickle of rider.towed) {
      const pose = tools.locate(pickle, this.pose);
      const y = towHeight(pickle, pose) + 1.2;
      const alpha = Math.min(opacity, this.opacityAt(world, pose.x, pose.z));
      tools.glow.ink(COLOUR.ghost, alpha).point(saddle.x, saddle.y, saddle.z);
      tools.glow.rib(pose.x, y, pose.z, pose.x - saddle.x, 0, pose.z - saddle.z, 0.09).strip(3);
      tools.glow.ink(pickle.golden ? GHOST.golden : GHOST.pickle, alpha).disc(pose.x, y, pose.z, 0.55, 10, 0, 2);
    }
  }

  /** It has no size until it is first posed. A King or a rider who fades is drawn in the same way. */
  rehearse(): void {
    if (!this.shown) this.tank.show(true);
  }

  /** It must never hide the player. */
  private opacityAt(world: World, x: number, z: number): number {
    const { tools } = this;
    const player = tools.poseOf(tools.viewerIn(world));
    const apart = Math.max(GHOST.besideRider, smoothstep(1, 5, length(x - player.x, z - player.z)));
    return GHOST.opacity * apart * smoothstep(4, 11, tools.lens.metresTo(x, z));
  }
}
