import { TAU } from '../../../../shared/runtime/math';
import { bearing } from '../../rules/bodies';
import { CENTRE, type Valley } from '../../rules/valley';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { drawFlame } from '../effects/flame';
import { Prop } from '../kit/props';
import { BRAZIERS, GALLERIES, spectatorsModel } from '../places/canyon';
import { balloonModel, sailsModel, WINDMILLS } from '../places/fields';
import { HEADFRAME, wheelModel } from '../places/railway';
import type { DrawingTools } from '../tools';

const BRAZIERS_NEAREST = 12;
const BALLOONS = { count: 3, fromJar: 150, height: 19, bob: 3, speed: 0.006 };

/** The parts of the places that move: sails and balloons, the mine's wheel, the braziers' fire and the King's court. */
export class Landmarks implements Actor {
  private readonly sails = new Prop(sailsModel);
  private readonly balloon = new Prop(balloonModel);
  private readonly wheel = new Prop(wheelModel);
  private readonly spectators = new Prop(spectatorsModel);

  constructor(private readonly tools: DrawingTools) {}

  draw({ valley, plan }: World): void {
    const { place, radius, mine } = valley;
    if (place === 'fields') {
      const [height, forward] = WINDMILLS.hub;
      for (const heading of WINDMILLS.headings)
        this.turn(this.sails, heading, radius + WINDMILLS.beyond - forward, 0, height);
      if (!plan.storm) this.floatBalloons();
    }
    if (mine)
      this.turn(this.wheel, bearing(CENTRE, mine), radius + HEADFRAME.behind, HEADFRAME.aside, HEADFRAME.height);
    if (place === 'canyon') {
      this.burnBraziers(valley);
      this.cheer(valley);
    }
  }

  /** It stands on the rim and faces the jar. */
  private turn(prop: Prop, heading: number, far: number, aside: number, y: number): void {
    const { lens, props, frame } = this.tools;
    const x = Math.sin(heading) * far - Math.cos(heading) * aside;
    const z = Math.cos(heading) * far + Math.sin(heading) * aside;
    if (lens.sees(x, z, 16, y + 16)) props.place(prop, x, y, z, heading + Math.PI, 0, frame.time * 0.6 + heading);
  }

  private floatBalloons(): void {
    const { lens, props, frame } = this.tools;
    const { count, fromJar, height, bob, speed } = BALLOONS;
    for (let balloon = 0; balloon < count; balloon++) {
      const heading = ((balloon + 0.3) * TAU) / count + frame.time * speed;
      const x = Math.sin(heading) * fromJar;
      const z = Math.cos(heading) * fromJar;
      const y = height + Math.sin(frame.time * 0.3 + balloon * 2) * bob;
      if (lens.sees(x, z, 5, y + 13)) props.place(this.balloon, x, y, z, frame.time * 0.1);
    }
  }

  private burnBraziers({ radius }: Valley): void {
    const { tools } = this;
    for (const heading of BRAZIERS.headings) {
      const x = Math.sin(heading) * (radius + BRAZIERS.beyond);
      const z = Math.cos(heading) * (radius + BRAZIERS.beyond);
      const blinding = tools.lens.metresTo(x, z) < BRAZIERS_NEAREST;
      if (!blinding && tools.lens.sees(x, z, 2, 9)) drawFlame(tools, x, BRAZIERS.height, z, 2, heading * 9);
    }
  }

  private cheer({ radius }: Valley): void {
    const { tools } = this;
    for (const heading of GALLERIES.headings) {
      const x = Math.sin(heading) * (radius + GALLERIES.beyond);
      const z = Math.cos(heading) * (radius + GALLERIES.beyond);
      // A gallery that would hide the rider has ducked away from under them.
      if (!tools.lens.sees(x, z, 5, 14) || tools.inTheWay(x, z, 5) > 0) continue;
      for (let aside = -1; aside <= 1; aside += 2) {
        const y = GALLERIES.height + Math.abs(Math.sin(tools.frame.time * 4 + heading * 5 + aside * 0.8)) * 1.1;
        const seatX = x + Math.cos(heading) * aside;
        tools.props.place(this.spectators, seatX, y, z - Math.sin(heading) * aside, heading + Math.PI);
      }
    }
  }
}
