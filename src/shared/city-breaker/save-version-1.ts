import * as v from 'valibot';
import { recordOf } from '../runtime/input';
import { LATER_SITES, OFF_MAP } from './places';

/** Only what the migration reads. The present schema checks the rest afterwards. */
const version1 = v.looseObject({
  sites: v.looseObject({}),
  looks: v.looseObject({}),
  report: v.nullable(
    v.looseObject({
      plan: v.looseObject({ mission: v.string(), height: v.string() }),
      bombs: v.number(),
      paper: v.looseObject({}),
    }),
  ),
});

const UNBUILT = { at: OFF_MAP, health: 1, strikes: 0, believed: 1, seenAt: OFF_MAP, seenDay: 0 };

/** The city stays as unprepared as it was. Its projects, the offensive and the leaders come with the next night. */
export function fromVersion1(old: unknown): unknown {
  const { sites, looks, report, ...rest } = v.parse(version1, old);
  return {
    ...rest,
    preparedness: 0,
    sites: { ...sites, ...recordOf(LATER_SITES, () => UNBUILT) },
    looks: { ...looks, fuel: 0 },
    projects: [],
    offensiveDay: null,
    leaders: [],
    offers: [],
    granted: [],
    printed: [],
    report: report && {
      ...report,
      at: null,
      aborted: report.plan.mission === 'strike' && report.bombs === 0,
      height: report.plan.height,
      leader: null,
      complication: null,
      intact: null,
      paper: { ...report.paper, column: null },
    },
  };
}
