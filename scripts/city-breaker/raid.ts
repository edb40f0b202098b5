import { keysOf, LINK_IDS, sitesOfLink, TARGET_IDS, type TargetId } from '../../src/shared/city-breaker/places';
import { HEIGHTS, type Plan, STORES, TIMES } from '../../src/shared/city-breaker/plan';
import type { Callout } from '../../src/shared/city-breaker/protocol';
import { headingShare, PILOTS } from '../../src/worker/city-breaker/rules/bots/trial';
import { brief } from '../../src/worker/city-breaker/rules/campaign/briefing';
import { newCampaign } from '../../src/worker/city-breaker/rules/campaign/calendar';
import { createCity } from '../../src/worker/city-breaker/rules/city/city';
import { CONFIG } from '../../src/worker/city-breaker/rules/config';
import { mean } from '../../src/worker/city-breaker/rules/geometry';
import { problemWith } from '../../src/worker/city-breaker/rules/planning/check';
import { draftStrike } from '../../src/worker/city-breaker/rules/planning/drafts';
import { damageToTarget } from '../../src/worker/city-breaker/rules/raid/impacts';
import { lossesOf } from '../../src/worker/city-breaker/rules/raid/result';
import { quit, readCommandLine, wholeNumber } from '../command-line';

const USAGE =
  'npm run -s raid -- [<target> [<package> [<store> [<height>]]]] [--time night] [--day 1] [--seeds N] [--first-seed K] [--json]';

const PACKAGES = {
  small: { heavy: 3, light: 3, escort: 2, pathfinder: 1, jammer: 0, recon: 0 },
  standard: { heavy: 8, light: 7, escort: 4, pathfinder: 1, jammer: 1, recon: 0 },
  full: { ...CONFIG.wing.strength, recon: 0 },
} satisfies Record<string, Plan['aircraft']>;

/** Case, spaces and hyphens do not matter, so `FAB-500` is `fab500`. */
function choose<Name extends string>(what: string, typed: string, names: readonly Name[]): Name {
  const bare = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  return (
    names.find((name) => bare(name) === bare(typed)) ??
    quit(`There is no ${what} "${typed}". Choose from: ${names.join(', ')}.`)
  );
}

/** A link's name stands for its first site. */
function chooseTarget(typed: string): TargetId {
  const name = choose('target', typed, [...new Set([...TARGET_IDS, ...LINK_IDS])]);
  const link = LINK_IDS.find((one) => one === name);
  return (link && sitesOfLink(link)[0]) ?? (name as TargetId);
}

const { positionals, values } = readCommandLine(USAGE, {
  time: { type: 'string', default: 'night' },
  day: { type: 'string', default: '1' },
  seeds: { type: 'string', default: '40' },
  'first-seed': { type: 'string', default: '1' },
  json: { type: 'boolean', default: false },
});
const [targetName = 'power', packageName = 'full', store = 'FAB-500', height = 'med'] = positionals;
const target = chooseTarget(targetName);
const choices = {
  aircraft: PACKAGES[choose('package', packageName, keysOf(PACKAGES))],
  store: choose('store', store, keysOf(STORES)),
  height: choose('height', height, keysOf(HEIGHTS)),
  time: choose('time', values.time, keysOf(TIMES)),
};
const day = wholeNumber('day', values.day, 1, 60);
const firstSeed = wholeNumber('first-seed', values['first-seed'], 0, 2 ** 32 - 1);

const mornings = Array.from({ length: wholeNumber('seeds', values.seeds, 1, 1000) }, (_, index) => {
  const seed = String(firstSeed + index);
  const city = createCity(seed);
  const campaign = newCampaign(city, seed, 'commander');
  campaign.day = day;
  const briefing = brief(city, campaign);
  const plan = { ...draftStrike(briefing, target), ...choices };
  const problem = problemWith(briefing, plan);
  return problem ? quit(problem) : { city, campaign, plan };
});

const rows = Object.entries(PILOTS).map(([pilot, fly]) => {
  const results = mornings.map(({ city, campaign, plan }): Record<string, number> => {
    const heard: Callout[] = [];
    const raid = fly(city, campaign, plan, heard);
    return {
      bombs: raid.bay.dropped,
      onTarget: raid.bay.hits,
      damage: damageToTarget(raid, campaign),
      losses: lossesOf(raid),
      civilianDeaths: raid.ground.homes.toll.dead,
      seconds: raid.seconds,
      ...(heard.length > 0 && { headingOnly: headingShare(heard) }),
    };
  });
  const means = results[0]
    ? keysOf(results[0]).map((name) => [name, Number(mean(results, (one) => one[name] ?? 0).toFixed(2))])
    : [];
  return [pilot, Object.fromEntries(means)];
});
if (values.json) console.log(JSON.stringify(Object.fromEntries(rows)));
else console.table(Object.fromEntries(rows));
