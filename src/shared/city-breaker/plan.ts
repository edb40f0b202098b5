import * as v from 'valibot';
import { keysOf, TARGET_IDS } from './places';

export const MISSIONS = { strike: 'Strike', recon: 'Recon', rest: 'Stand down' };
export const TIMES = { dawn: 'Dawn', day: 'Day', dusk: 'Dusk', night: 'Night' };
export const HEIGHTS = { low: 'Low', med: 'Med', high: 'High' };
export const STORES = {
  fab250: 'FAB-250',
  fab500: 'FAB-500',
  fab1500: 'FAB-1500',
  incendiary: 'Incendiary',
  guided: 'Guided',
};
export const ROLES = {
  heavy: 'Heavy bombers',
  light: 'Light bombers',
  escort: 'Escorts',
  pathfinder: 'Pathfinders',
  jammer: 'Jammers',
  recon: 'Recon',
};
export const WAYPOINTS = { entry: 'In', turn: 'Turn', exit: 'Out' };
export const DIFFICULTIES = { cadet: 'Cadet', commander: 'Commander', marshal: 'Marshal' };

export type Height = keyof typeof HEIGHTS;
export type Store = keyof typeof STORES;
export type Role = keyof typeof ROLES;
export type Waypoint = keyof typeof WAYPOINTS;
export type TimeOfDay = keyof typeof TIMES;
export type Difficulty = keyof typeof DIFFICULTIES;
export const ROLE_IDS = keysOf(ROLES);
export const isBomber = (role: Role) => role === 'heavy' || role === 'light';

export const within = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
export const whole = (high: number) => v.pipe(within(0, high), v.integer());
export const oneOf = <Key extends string>(table: Record<Key, unknown>) => v.picklist(keysOf(table));
export const each = <Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) =>
  v.object(v.entriesFromList(keys, schema));
export const coordinate = within(-50_000, 50_000);
export const pointSchema = v.object({ x: coordinate, y: coordinate });

export const planSchema = v.object({
  mission: oneOf(MISSIONS),
  target: v.picklist(TARGET_IDS),
  time: oneOf(TIMES),
  height: oneOf(HEIGHTS),
  store: oneOf(STORES),
  route: each(keysOf(WAYPOINTS), pointSchema),
  aircraft: each(ROLE_IDS, whole(99)),
  /** The name of the leader who flies at the front. */
  leader: v.optional(v.pipe(v.string(), v.maxLength(60))),
});
export type Plan = v.InferOutput<typeof planSchema>;
