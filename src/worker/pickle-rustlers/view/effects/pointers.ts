import { Vector3 } from 'three';
import { clamp, lerp, smoothstep } from '../../../../shared/runtime/math';
import { distance, type Point } from '../../rules/bodies';
import { LASSO } from '../../rules/tuning';
import type { Pickle, World } from '../../rules/world';
import type { Scene } from '../../session/scene';
import type { Actor } from '../actor';
import { COLOUR } from '../models/palette';
import type { DrawingTools } from '../tools';

/** Each icon is a fan of x and y, within a badge of radius 1. */
// biome-ignore format: outlines
const ICONS = {
  pickle: [0.05, 0, 0.1, 0.72, 0.42, 0.62, 0.42, 0.05, 0.15, -0.55, -0.2, -0.72, -0.45, -0.45, -0.18, 0, -0.12, 0.5, 0.1, 0.72],
  onion: [0, 0, 0, 0.78, 0.18, 0.35, 0.58, 0.05, 0.55, -0.35, 0.22, -0.6, -0.22, -0.6, -0.55, -0.35, -0.58, 0.05, -0.18, 0.35, 0, 0.78],
  tank: [0, 0, -0.35, 0.42, 0.8, 0.42, 0.8, 0.25, 0.25, 0.25, 0.3, 0, 0.72, -0.05, 0.55, -0.45, -0.55, -0.45, -0.72, -0.05, -0.4, 0, -0.35, 0.42],
  ghost: [0, 0, 0, 0.7, 0.4, 0.52, 0.55, 0.1, 0.55, -0.6, 0.28, -0.35, 0, -0.62, -0.28, -0.35, -0.55, -0.6, -0.55, 0.1, -0.4, 0.52, 0, 0.7],
  crown: [0, -0.3, 0, 0.65, 0.25, 0.05, 0.65, 0.45, 0.5, -0.5, -0.5, -0.5, -0.65, 0.45, -0.25, 0.05, 0, 0.65],
};

const BADGE_PIXELS = 15;
/** Just beyond the near plane, so that nothing covers them. */
const METRES_FROM_EYE = 1.2;
/** The shares of the half-width and half-height at which they stand, clear of the HUD and the thumbs. */
const EDGE = { x: 0.97, y: 0.62, bottomOfWideScreen: 0.9 };
const THREAT_METRES = 13;
const MOST_THREATS = 3;

/** Badges at the edge of the screen that point to what matters and is out of sight. */
export class Pointers implements Actor {
  private readonly centre = new Vector3();

  constructor(private readonly tools: DrawingTools) {}

  draw(world: World, { ghost }: Scene): void {
    const { pickles, foes, abrams, phase } = world;
    const rider = this.tools.viewerIn(world);
    if (phase !== 'riding') return;
    let nearest: Pickle | undefined;
    for (const pickle of pickles) {
      if (
        (pickle.state === 'free' || pickle.state === 'whirled') &&
        (!nearest || distance(rider, pickle) < distance(rider, nearest))
      )
        nearest = pickle;
    }
    if (nearest && rider.towed.length < LASSO.ropes)
      this.point(nearest, ICONS.pickle, nearest.golden ? 0xd99a00 : 0x3f9a1c);
    if (abrams.state === 'parked') this.point(abrams, ICONS.tank, 0x8a6a2c);
    if (ghost) this.point(ghost.riders[0], ICONS.ghost, 0x1090e0);
    let threats = 0;
    for (const foe of foes) {
      if (foe.kind === 'king') this.point(foe, ICONS.crown, 0x8c2c9c);
      else if (foe.kind === 'tank' && distance(rider, foe) < 40) this.point(foe, ICONS.tank, COLOUR.onionTank);
      else if (distance(rider, foe) < THREAT_METRES && threats++ < MOST_THREATS) this.point(foe, ICONS.onion, 0xb83c9c);
    }
  }

  private point({ x, z }: Point, icon: number[], hex: number): void {
    const { lens, focus: rider } = this.tools;
    if (lens.sees(x, z, 0, 2)) return;
    const { right, forward, up, eye, slope, camera, cssHeight } = lens;
    const towardX = (x - rider.x) * right.x + (z - rider.z) * right.z;
    const towardY = (x - rider.x) * forward.x + (z - rider.z) * forward.z;
    const halfHeight = slope * METRES_FROM_EYE;
    const size = (clamp(cssHeight / 36, 8, BADGE_PIXELS) / cssHeight) * 2 * halfHeight;
    const halfWidth = halfHeight * camera.aspect * EDGE.x - size * 1.7;
    const angle = Math.atan2(towardX, towardY);
    const edgeY =
      camera.aspect > 1 ? lerp(EDGE.y, EDGE.bottomOfWideScreen, smoothstep(2.2, 2.9, Math.abs(angle))) : EDGE.y;
    const reach = Math.min(halfWidth / Math.abs(towardX), (halfHeight * edgeY) / Math.abs(towardY));
    this.centre.copy(eye).addScaledVector(forward, METRES_FROM_EYE);
    this.centre.addScaledVector(right, towardX * reach).addScaledVector(up, towardY * reach);
    this.badge(angle, size, icon, hex);
  }

  private badge(angle: number, size: number, icon: number[], hex: number): void {
    const { glow } = this.tools;
    const { x, y, z } = this.centre;
    glow.ink(hex).disc(x, y, z, size * 1.16, 12);
    for (let corner = -1; corner <= 1; corner++) {
      const radius = size * (corner === 0 ? 1.85 : 1.1);
      glow.beside(x, y, z, Math.sin(angle + corner * 0.6) * radius, Math.cos(angle + corner * 0.6) * radius);
    }
    glow.fan(3);
    glow.ink(COLOUR.cream).disc(x, y, z, size * 0.96, 12);
    glow.ink(hex);
    for (let at = 0; at < icon.length; at += 2)
      glow.beside(x, y, z, (icon[at] ?? 0) * size, (icon[at + 1] ?? 0) * size);
    glow.fan(icon.length / 2);
  }
}
