import * as v from 'valibot';
import type { CastEntry } from '../../src/shared/kronkorken/content/cast';
import { CORE } from '../../src/shared/kronkorken/layout';
import { isRole, type Party, ROLES } from '../../src/shared/kronkorken/party/description';
import { LIMITS, SIGNATURE_LETTERS } from '../../src/shared/kronkorken/party/limits';
import { lookSchema } from '../../src/shared/kronkorken/party/look-schema';
import { ROOM_IDS } from '../../src/shared/kronkorken/save';

const text = (most: number) => v.pipe(v.string(), v.nonEmpty(), v.maxLength(most));
const within = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const point = v.strictTuple([within(CORE.width), within(CORE.height)]);

const entrySchema = v.pipe(
  v.strictObject({
    role: v.optional(v.picklist(ROLES)),
    name: text(SIGNATURE_LETTERS),
    called: v.optional(text(LIMITS.name)),
    female: v.optional(v.boolean()),
    related: v.optional(v.boolean()),
    title: v.string(),
    quote: v.string(),
    look: v.optional(lookSchema),
    room: v.optional(v.picklist(ROOM_IDS)),
    place: v.optional(point),
    badge: v.optional(point),
  }),
  v.check(({ role, room }) => !(role && room), 'has a role, whose place is set in rooms.ts'),
  v.check(({ room, place }) => Boolean(room) === Boolean(place), 'needs both a room and a place, or neither'),
);

const occasionSchema = v.object({
  age: v.pipe(v.number(), v.integer(), v.minValue(LIMITS.youngest), v.maxValue(LIMITS.oldest)),
  place: text(LIMITS.place),
  lines: v.pipe(v.array(text(LIMITS.line)), v.maxLength(LIMITS.lines)),
  postscript: text(LIMITS.postscript),
});

function slipsIn(name: string, schema: v.GenericSchema, value: unknown): string[] {
  const { issues = [] } = v.safeParse(schema, value);
  return issues.map((issue) => `${[name, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`);
}

/** The build checks no types, and each of these slips would crash a room or leave a guest unseen. */
export function checkCast(cast: Record<string, CastEntry>, occasion: Omit<Party, 'people'>): void {
  const entries = Object.entries(cast);
  const playersOf = (role: string) => entries.filter(([, entry]) => entry.role === role).length;
  const guests = entries.filter(([, { role }]) => !role).map(([id]) => id);
  const slips = [
    ...slipsIn('OCCASION', occasionSchema, occasion),
    ...entries.flatMap(([id, entry]) => slipsIn(id, entrySchema, entry)),
    ...ROLES.filter((role) => playersOf(role) !== 1).map((role) => `the role ${role} needs exactly one player`),
    ...guests.filter(isRole).map((id) => `${id}: a guest's id must not be the name of a role`),
    ...(guests.length > LIMITS.guests ? [`there are ${guests.length} guests, and ${LIMITS.guests} fit`] : []),
  ];
  if (slips.length > 0) throw new Error(`src/shared/kronkorken/content/cast.ts:\n  ${slips.join('\n  ')}`);
}
