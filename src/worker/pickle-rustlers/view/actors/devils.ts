import { TAU } from '../../../../shared/runtime/math';
import { DEVIL } from '../../rules/places/tuning';
import type { World } from '../../rules/world';
import type { Actor } from '../actor';
import { BURSTS } from '../effects/burst-table';
import { blankPose, type DrawingTools, type Pose } from '../tools';

const FUNNEL = { height: 19, foot: 0.5, top: 5.5, turns: 3.2, steps: 30, spin: 8 };
const BANDS = [0x9c5c44, 0xd49460, 0xfff0d8];
/** They show this far into a storm, whose fog would hide them. */
const SEEN_WITHIN = 110;

/** Dust devils: ribbons that wind round a swaying funnel, with gaps through which their pickles show. */
export class Devils implements Actor {
  private readonly pose = blankPose();
  private readonly bounds = { x: 0.5, z: 0.5, radius: FUNNEL.top + 2, height: FUNNEL.height };

  constructor(private readonly tools: DrawingTools) {}

  update({ devils }: World): void {
    const { particles, frame } = this.tools;
    for (const { x, z } of devils) particles.stream(BURSTS.devilDust, frame.seconds, x, 0.5, z);
  }

  draw({ devils }: World): void {
    const { tools, bounds } = this;
    for (const devil of devils) {
      const pose = tools.locate(devil, this.pose);
      bounds.x = pose.x;
      bounds.z = pose.z;
      if (!tools.lens.frames(bounds, SEEN_WITHIN)) continue;
      const metres = tools.lens.metresTo(pose.x, pose.z);
      const alpha = Math.min(0.92, (metres - 12) / 9, (SEEN_WITHIN - metres) / 70);
      if (alpha <= 0) continue;
      for (let band = 0; band < BANDS.length; band++) this.wind(pose, band, alpha);
      tools.glow.ink(BANDS[0] ?? 0, alpha * 0.6);
      tools.glow.arc(pose.x, pose.z, DEVIL.radius - 0.5, DEVIL.radius, tools.frame.time * FUNNEL.spin, TAU * 0.8, 10);
    }
  }

  private wind({ x, z }: Pose, band: number, alpha: number): void {
    const { glow, frame } = this.tools;
    for (let step = 0; step <= FUNNEL.steps; step++) {
      const up = step / FUNNEL.steps;
      const around = (up * FUNNEL.turns + band / BANDS.length) * TAU - frame.time * FUNNEL.spin;
      const radius = FUNNEL.foot + FUNNEL.top * up ** 1.3;
      const atX = x + Math.sin(around) * radius + Math.sin(up * 4 + frame.time * 2) * up * 1.8;
      const atZ = z + Math.cos(around) * radius;
      const y = up ** 1.2 * FUNNEL.height;
      glow.ink(BANDS[band] ?? 0, alpha * Math.min(1, (1 - up) * 4));
      glow.point(atX, y, atZ).point(atX, y + 0.5 + up * 1.3, atZ);
    }
    glow.strip(FUNNEL.steps * 2 + 2);
  }
}
