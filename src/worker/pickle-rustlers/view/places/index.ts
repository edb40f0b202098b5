import type { Place } from '../../../../shared/pickle-rustlers/views';
import { TAU } from '../../../../shared/runtime/math';
import { between } from '../../../../shared/runtime/random';
import { JAR } from '../../rules/tuning';
import type { Obstacle } from '../../rules/valley';
import { jarStand } from '../models/jar';
import { CANYON_DESIGN, rubble } from './canyon';
import { FIELDS_DESIGN, fencePanel } from './fields';
import { floor, strew } from './ground';
import { RAILWAY_DESIGN, tracks } from './railway';
import { SALT_FLAT_DESIGN } from './salt-flat';
import type { Look, PlaceDesign, Site } from './site';
import { STREET_DESIGN } from './street';

const DESIGNS: Record<Place, PlaceDesign> = {
  street: STREET_DESIGN,
  fields: FIELDS_DESIGN,
  railway: RAILWAY_DESIGN,
  saltFlat: SALT_FLAT_DESIGN,
  canyon: CANYON_DESIGN,
};

/** A low obstacle is a speck beyond this. */
const ROCKS_SEEN_WITHIN = 62;
const OBSTACLES_SEEN_WITHIN = 125;

/** All of a valley's still scenery. Tall things come first, so that the ground that they hide is never shaded. */
export function buildPlace(site: Site, isBroken: (obstacle: number) => boolean): void {
  const { valley, sculpt } = site;
  const design = DESIGNS[valley.place];
  for (const [index, obstacle] of valley.obstacles.entries()) {
    const { kind, heading, halfLength, radius } = obstacle;
    const look = design.looks[kind];
    const standing = () => !isBroken(index);
    if (kind === 'jar') site.put(obstacle, 0, { radius: JAR.reach, height: 1 }, () => jarStand(sculpt));
    if (kind === 'fence') {
      const size = { radius: halfLength, height: 2, seenWithin: 90, kind: 'solid', isShown: standing } as const;
      site.put(obstacle, heading, size, () => fencePanel(sculpt, halfLength));
    }
    if (kind === 'pillar') {
      const size = { radius: radius * 2, height: 1, isShown: () => isBroken(index) };
      site.put(obstacle, 0, size, (rng) => rubble(sculpt, rng, radius));
    }
    if (look) stand(site, obstacle, look, kind === 'pillar' ? standing : undefined);
  }
  if (valley.railway) tracks(site, valley.railway);
  design.build(site);
  strew(site, design.litter);
  floor(site);
}

function stand(site: Site, obstacle: Obstacle, look: Look, isShown: (() => boolean) | undefined): void {
  const { ducks, overhang } = look;
  const height = between(site.rng, ...look.height);
  const seenWithin = obstacle.kind === 'rock' ? ROCKS_SEEN_WITHIN : OBSTACLES_SEEN_WITHIN;
  const size = { radius: obstacle.radius + overhang, height, ducks, seenWithin, kind: 'solid', isShown } as const;
  site.put(obstacle, between(site.rng, 0, TAU), size, (rng) => look.build(site.sculpt, rng, obstacle.radius, height));
}
