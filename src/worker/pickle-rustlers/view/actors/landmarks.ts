import { TAU } from '../../../../shared/runtime/math';
import { bearing } from '../../rules/bodies';
import { CENTRE } from '../../rules/valley';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { drawFlame } from '../effects/flame';
import { Prop } from '../kit/props';
import { BRAZIERS } from '../places/canyon';
import { sailsModel, WINDMILLS } from '../places/fields';
import { HEADFRAME, wheelModel } from '../places/railway';
import type { DrawingTools } from '../tools';

/** The parts of the landmarks that move: sails, the mine's wheel and the braziers' fire. */
export class Landmarks implements Actor {
  private readonly sails = new Prop(sailsModel);
  private readonly wheel = new Prop(wheelModel);

  constructor(private readonly tools: DrawingTools) {}

  draw({ valley }: World): void {
    const { place, radius, mine } = valley;
    if (place === 'fields') {
      const [height, forward] = WINDMILLS.hub;
      for (const heading of WINDMILLS.headings)
        this.turn(this.sails, heading, radius + WINDMILLS.beyond - forward, 0, height);
    }
    if (mine)
      this.turn(this.wheel, bearing(CENTRE, mine), radius + HEADFRAME.behind, HEADFRAME.aside, HEADFRAME.height);
    if (place !== 'canyon') return;
    for (let brazier = 0; brazier < BRAZIERS.count; brazier++) {
      const x = Math.sin((brazier * TAU) / BRAZIERS.count) * (radius + BRAZIERS.beyond);
      const z = Math.cos((brazier * TAU) / BRAZIERS.count) * (radius + BRAZIERS.beyond);
      if (this.tools.lens.sees(x, z, 2, 9)) drawFlame(this.tools, x, BRAZIERS.height, z, 2, brazier);
    }
  }

  /** It stands on the rim and faces the jar. */
  private turn(prop: Prop, heading: number, far: number, aside: number, y: number): void {
    const { lens, props, frame } = this.tools;
    const x = Math.sin(heading) * far - Math.cos(heading) * aside;
    const z = Math.cos(heading) * far + Math.sin(heading) * aside;
    if (lens.sees(x, z, 16, y + 16)) props.place(prop, x, y, z, heading + Math.PI, 0, frame.time * 0.6 + heading);
  }
}
