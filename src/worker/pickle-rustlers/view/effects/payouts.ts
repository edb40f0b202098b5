import { clamp, length } from '../../../../shared/runtime/math';
import type { GameEvent } from '../../rules/events';
import { BOUNTY } from '../../rules/tuning';
import type { Rider, World } from '../../rules/world';
import type { Actor } from '../actor';
import type { Lettering } from '../kit/lettering';
import { colourOfPrice } from '../models/palette';
import type { DrawingTools } from '../tools';
import { BURSTS } from './burst-table';

const SECONDS = { deed: 0.9, load: 1.5 };
/** The King's is written at his feet, where it does not cover his fall. */
const HEIGHT = { deed: 3.6, load: 6.6, king: -1.5 };
/** A pickle that lands this soon after the last adds to its sum, and so does a deed done this near the last. */
const SAME_SUM = { seconds: 0.5, metres: 5 };
/** The letters' height as a share of the pane's shorter side: for a layer, for a pickle, and at the most. */
const SIZE = { small: 0.085, large: 0.15, most: 0.23 };

class Payout {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** The jar is often behind by the time that a pickle lands, so its pay rises from the rider instead. */
  above: Rider | undefined;
  amount = 0;
  text = '';
  hex = 0;
  age = 1.5;
  seconds = 0.5;
}

function dollars(amount: number): string {
  const thousands = Math.floor(amount / 1000);
  return thousands > 0 ? `$${thousands},${String(amount).slice(-3)}` : `$${amount}`;
}

/** The bounty for each deed, rising from where it was done. A load's pickles count up to one sum. */
export class Payouts implements Actor {
  private readonly all = Array.from({ length: 10 }, () => new Payout());
  private made = 0;
  private readonly lettering: Lettering;

  constructor(private readonly tools: DrawingTools) {
    // Loading the font belongs to the start, and not to the first payout.
    this.lettering = tools.lettering;
  }

  rehearse(): void {
    this.lettering.write('0', 0, 0, 0, 0, 0);
  }

  enter(): void {
    for (const payout of this.all) payout.age = SECONDS.load;
  }

  react({ name, x, z, value: amount, rider }: GameEvent): void {
    if (name !== 'paid' || amount === 0) return;
    const above = x === 0 && z === 0 ? rider : undefined;
    const counting = this.all.find(
      (one) => one.above === above && one.age < SAME_SUM.seconds && length(one.x - x, one.z - z) < SAME_SUM.metres,
    );
    const payout = counting ?? (this.all[this.made++ % this.all.length] as Payout);
    payout.amount = amount + (counting?.amount ?? 0);
    const y = above ? HEIGHT.load : amount >= BOUNTY.king ? HEIGHT.king : HEIGHT.deed;
    Object.assign(payout, { x, y, z, above, age: 0, text: dollars(payout.amount) });
    payout.hex = colourOfPrice(above?.streak.price ?? 1);
    payout.seconds = above || amount >= BOUNTY.tanks ? SECONDS.load : SECONDS.deed;
    if (above) this.tools.particles.burst(BURSTS.coins, above.x, 4, above.z, above.heading);
  }

  update(): void {
    for (const payout of this.all) payout.age += this.tools.frame.seconds;
  }

  draw(world: World): void {
    const { tools } = this;
    const { lens } = tools;
    for (const payout of this.all) {
      const { age, seconds, amount, above } = payout;
      if (age >= seconds) continue;
      const { x, z } = above ? tools.poseOf(above) : payout;
      const depth = (x - lens.eye.x) * lens.forward.x + (z - lens.eye.z) * lens.forward.z;
      if (depth < 6 || !lens.sees(x, z, 3, 10)) continue;
      const mine = !above || above === tools.viewerIn(world);
      const share =
        amount < BOUNTY.pickles || !mine ? SIZE.small : clamp(SIZE.large * (amount / 300) ** 0.2, 0, SIZE.most);
      const stamp = (1 + Math.exp(-age * 12) * 0.45) * Math.min(1, (seconds - age) * 7);
      const shorterSide = depth * lens.slope * 2 * Math.min(1, lens.camera.aspect);
      const y = payout.y + (1 - Math.exp(-age * 2.5)) * (above ? 1.2 : 2.4);
      this.lettering.write(payout.text, x, y, z, share * shorterSide * stamp, payout.hex, 0.07);
    }
  }
}
