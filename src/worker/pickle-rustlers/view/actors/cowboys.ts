import { type Outfit, RIDER_COLOURS, USUAL_OUTFITS } from '../../../../shared/pickle-rustlers/outfits';
import type { GameEvent } from '../../rules/events';
import { isDown } from '../../rules/riders';
import type { Rider, World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { Puppet } from '../kit/puppet';
import { cowboyModel } from '../models/cowboy';
import type { DrawingTools } from '../tools';
import { Cowboy } from './cowboy';

function outfitOf({ outfits }: Scene, { seat }: Rider): Outfit {
  return outfits[seat] ?? USUAL_OUTFITS[0];
}

export function colourOf(scene: Scene, rider: Rider): number {
  return RIDER_COLOURS[outfitOf(scene, rider).colour];
}

/** The riders of the world, each in their outfit. */
export class Cowboys implements Actor {
  private readonly seats: { cowboy: Cowboy; outfit: Outfit; inCompany: boolean }[] = [];

  constructor(private readonly tools: DrawingTools) {
    this.dress(0, USUAL_OUTFITS[0], false);
  }

  of({ seat }: Rider): Cowboy | undefined {
    return this.seats[seat]?.cowboy;
  }

  enter(): void {
    for (const { cowboy } of this.seats) cowboy.reset();
  }

  react(event: GameEvent): void {
    if (event.rider) this.of(event.rider)?.react(event);
  }

  update({ riders, phase }: World, scene: Scene): void {
    const { particles, frame, settings } = this.tools;
    for (const rider of riders) {
      const cowboy = this.dress(rider.seat, outfitOf(scene, rider), riders.length > 1);
      const { root, flashAndOpacity } = cowboy.puppet;
      cowboy.update(rider, phase);
      flashAndOpacity.x = settings.flashes ? cowboy.hurt * 0.8 : 0;
      if (isDown(rider) || (rider.safeSeconds > 0 && cowboy.hurt > 0.001)) {
        particles.stream(BURSTS.tears, frame.seconds, root.position.x, root.position.y + 3.8, root.position.z);
      }
    }
  }

  draw({ riders }: World): void {
    const { tools, seats } = this;
    for (let seat = 0; seat < seats.length; seat++) {
      const { puppet, pose } = (seats[seat] as (typeof seats)[number]).cowboy;
      const visible = seat < riders.length && tools.lens.sees(pose.x, pose.z, 7, 6);
      if (seat === tools.seat) puppet.show(visible);
      else puppet.show(visible, 1 - tools.inTheWay(pose.x, pose.z, 0.8) * 0.78, tools.lens.isFar(pose.x, pose.z));
    }
  }

  /** An outfit is part of the model, so a change of outfit builds a new one. */
  private dress(seat: number, outfit: Outfit, inCompany: boolean): Cowboy {
    const worn = this.seats[seat];
    const { hat, horse, colour } = outfit;
    const same = worn?.outfit.hat === hat && worn.outfit.horse === horse && worn.outfit.colour === colour;
    if (same && worn.inCompany === inCompany) return worn.cowboy;
    const cowboy = new Cowboy(this.tools, new Puppet(this.tools.renderer, cowboyModel(outfit, inCompany)));
    worn?.cowboy.puppet.dispose();
    this.seats[seat] = { cowboy, outfit: { ...outfit }, inCompany };
    return cowboy;
  }
}
