import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accountOf, damageFigures } from '../../../src/main/city-breaker/parts/assessment';
import { verdictOf } from '../../../src/main/city-breaker/parts/verdict';
import { LINK_IDS, LINKS, sitesOfLink } from '../../../src/shared/city-breaker/places';
import { count, percent } from '../../../src/shared/city-breaker/wording';
import { brief } from '../../../src/worker/city-breaker/rules/campaign/briefing';
import { endReport } from '../../../src/worker/city-breaker/rules/campaign/end-report';
import { least } from '../../../src/worker/city-breaker/rules/geometry';
import { routeOf } from '../../../src/worker/city-breaker/rules/planning/check';
import { carefulRoute, HEADINGS, straightRoute } from '../../../src/worker/city-breaker/rules/planning/routes';
import { routeRisk } from '../../../src/worker/city-breaker/rules/raid/threats';
import { CityBreakerSession } from '../../../src/worker/city-breaker/session/session';
import { reckonRaid, restUntil } from './reckoned-raid';
import { morning } from './scenes';

/** The engine as the page sees it, at HQ on the first morning. */
function atTheDesk() {
  const desk = {};
  const link = {
    hud: {},
    settings: { effects: true },
    cue() {},
    save() {},
    show: (view) => Object.assign(desk, { view }),
  };
  const session = new CityBreakerSession(link);
  session.commands.resume(morning().campaign);
  return Object.assign(desk, { session, link }, session.commands);
}

describe('planning', () => {
  test('choices outlive a change of target, of mission, and a visit to HQ', () => {
    const desk = atTheDesk();
    desk.openPlan();
    const chosen = { store: 'fab250', height: 'low', time: 'dawn' };
    desk.amend(chosen);
    for (let tap = 0; tap < 3; tap++) desk.addAircraft('heavy', -1);
    desk.amend({ target: 'railBridge' });
    desk.amend({ mission: 'recon' });
    desk.amend({ mission: 'strike' });
    desk.closePlan();
    expect(desk.view).toMatchObject({ screen: 'hq', hasDraft: true });
    desk.openPlan();
    expect(desk.view.plan).toMatchObject({ ...chosen, target: 'railBridge', aircraft: { heavy: 5 } });
    expect(desk.view.problem).toBeUndefined();
  });

  test('a tap on the map offers a target and changes nothing', () => {
    const desk = atTheDesk();
    desk.select('steel');
    desk.openPlan();
    const { camera, briefing } = desk.session.scene;
    const { x, y, scale } = camera.goal;
    desk.grab((briefing.targets.airfield.x - x) * scale, (briefing.targets.airfield.y - y) * scale);
    desk.drop(true);
    expect(desk.view).toMatchObject({ selected: 'airfield', plan: { target: 'steel' } });
  });

  test.each([
    ['hospital', /protected/],
    ['waterworks', /protected/],
    ['altstadt', /homes/],
  ])('a strike on %s is warned against', (target, warning) => {
    const desk = atTheDesk();
    desk.select(target);
    desk.openPlan();
    expect(desk.view.cautions.join()).toMatch(warning);
  });

  test('with the wing on the ground the plan opens on standing down, and says why', () => {
    const desk = atTheDesk();
    desk.session.scene.campaign.offers = ['armour'];
    desk.requisition('armour');
    desk.select('steel');
    desk.openPlan();
    expect(desk.view).toMatchObject({
      plan: { mission: 'rest' },
      problem: undefined,
      advice: expect.stringMatching(/on the ground/),
    });
  });

  test('standing down during the count is warned against', () => {
    const desk = atTheDesk();
    desk.session.scene.campaign.daysBelow = 2;
    desk.session.advance();
    desk.openPlan();
    desk.amend({ mission: 'rest' });
    expect(desk.view.cautions.join()).toMatch(/repairs/);
  });

  test('the staff call their first target a guess', () => {
    const desk = atTheDesk();
    desk.openPlan();
    expect(desk.view.advice).toMatch(/only a guess/);
  });

  test('the advice fits the mission on the table', () => {
    const desk = atTheDesk();
    desk.session.scene.campaign.day = 2;
    desk.session.advance();
    desk.openPlan();
    expect(desk.view).toMatchObject({ plan: { mission: 'recon' }, advice: expect.stringMatching(/Photographs/) });
    desk.amend({ mission: 'strike' });
    expect(desk.view.advice).not.toMatch(/photograph/i);
  });

  test.each(['steel', 'refinery', 'yard'])('the careful route to %s is far safer than most straight ones', (target) => {
    const { city, campaign } = morning();
    const briefing = brief(city, campaign);
    const risk = (route) => routeRisk(briefing.threats, routeOf(briefing, { route, target }), 'med');
    const straight = HEADINGS.map((heading) => risk(straightRoute(briefing.targets[target], heading))).sort();
    expect(risk(carefulRoute(briefing, target, 'med'))).toBeLessThan(straight[HEADINGS.length / 2] * 0.7);
  });
});

test('the last debrief can be reopened days later, and putting it away passes no day', () => {
  const desk = atTheDesk();
  desk.openPlan();
  desk.launch('bunker');
  desk.skip();
  const { report } = desk.view;
  expect(desk.session.still).toBe(true);
  desk.closeDebrief();
  desk.openPlan();
  desk.amend({ mission: 'rest' });
  desk.launch('bunker');
  desk.reopenDebrief();
  expect(desk.view).toMatchObject({ screen: 'debrief', day: 1, report, reopened: true });
  desk.closeDebrief();
  desk.closeDebrief();
  expect(desk.view).toMatchObject({ screen: 'hq', day: 3 });
  expect(desk.session.still).toBe(false);
  desk.link.settings.effects = false;
  expect(desk.session.still).toBe(true);
});

describe('the debrief', () => {
  test('accounts for every figure, however wrong we were about the site', async () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    await fc.assert(
      fc.property(share, share, share, (health, believed, part) => {
        const { city, campaign } = morning();
        Object.assign(campaign.sites.steel, { health, believed });
        const report = reckonRaid(city, campaign, 'steel', health * part);
        const { claimed, confirmed } = damageFigures(report);
        const [before, after, had = before] = accountOf(report)[0].match(/\d+/g).map(Number);
        expect(`${before - after}%`).toBe(confirmed);
        expect(Number.parseInt(claimed, 10)).toBeGreaterThanOrEqual(before - after);
        expect(`${had}%`).toBe(percent(believed));
        const thisMorning = percent(brief(city, campaign).sites.steel.health);
        expect(campaign.news).toContain(
          `Steel Mill: ${after}% intact in the photographs, about ${thisMorning} after a night’s repairs.`,
        );
      }),
      { numRuns: 40 },
    );
  });

  test('without a photograph, the crews’ claim is the difference of the figures that it prints', async () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    await fc.assert(
      fc.property(share, share, share, (health, believed, part) => {
        const { city, campaign } = morning();
        Object.assign(campaign.sites.steel, { health, believed });
        const planes = [{ aircraft: campaign.wing[0], hull: 0, lostTo: 'hit by flak' }];
        const { claimed, confirmed, intact } = reckonRaid(city, campaign, 'steel', health * part, { planes });
        expect(confirmed).toBeNull();
        expect(claimed).toSatisfy((claim) => claim >= health * part && claim <= health);
        expect(intact.before - intact.after).toBeCloseTo(claimed);
      }),
      { numRuns: 20 },
    );
  });

  test('of an aborted raid confirms nothing, and gives the height that was flown', () => {
    const { city, campaign } = morning();
    const report = reckonRaid(city, campaign, 'steel', 0, { aborted: true, dropped: 0, hits: 0, height: 'low' });
    expect(report).toMatchObject({ aborted: true, confirmed: null, intact: null, findings: [], height: 'low' });
    expect(accountOf(report)).toEqual(['No bomb was dropped, and there are no photographs.']);
  });
});

describe('the end report', () => {
  test('says "Too late" with the days held, when time runs out under the line', () => {
    const { city, campaign } = morning();
    const ending = (daysBelow) =>
      verdictOf({ ...endReport(city, campaign), outcome: 'time', daysBelow, deliveries: [0.24] });
    expect(ending(3)).toMatchObject({
      result: 'Lost',
      title: 'Too late',
      text: expect.stringMatching(/24%.* 3 of the 7/),
    });
    expect(ending(0).title).toBe('The trains still run');
  });

  test('tells when the link was found, how long it lay cut, and what the city did about it', () => {
    const { city, campaign } = morning();
    const link = least(LINK_IDS, (one) => city.links[one].fallback);
    restUntil(city, campaign, 2);
    for (const one of LINK_IDS) campaign.looks[one] = 6;
    for (const id of sitesOfLink(link)) campaign.sites[id].health = 0.1;
    reckonRaid(city, campaign, sitesOfLink(link)[0], 0.1);
    restUntil(city, campaign, 14);
    const name = LINKS[link].toLowerCase();
    const [weakest, cut, answer] = endReport(city, campaign).diagnosis;
    expect(weakest).toMatch(new RegExp(`was ${name}.* at the start, and \\d+% by the end`));
    expect(cut).toMatch(/singled it out on day 2\. It was struck once and lay cut for \d+ days from day 2\./);
    expect(answer).toContain(`${name} from day 11`);
  });

  /** Holds some links in ruins for a span of days, and gives the last line of the diagnosis on day 30. */
  function reasonAfter(links, from, until) {
    const { city, campaign } = morning();
    while (campaign.day < 30) {
      const isCut = campaign.day >= from && campaign.day < until;
      for (const id of links.flatMap(sitesOfLink)) campaign.sites[id].health = isCut ? 0 : 1;
      campaign.standing = 100;
      restUntil(city, campaign, campaign.day + 1);
    }
    return endReport(city, campaign).diagnosis.at(-1);
  }

  test.each([
    [[], 1, 30, /^No link stayed cut/],
    [['yard'], 3, 10, /day 3: cuts in the rail yard held .* another link had to be cut/],
    [['steel', 'bearings', 'yard'], 3, 11, /cuts in steel, .* and .* outlasted the cuts.* back at 100%/],
    [['steel', 'bearings', 'yard'], 22, 30, /too late to empty the depots/],
  ])('says why cuts in %j from day %i to %i were not enough', (links, from, until, reason) => {
    expect(reasonAfter(links, from, until)).toMatch(reason);
  });
});

test('counts are grouped as in English', async () => {
  await fc.assert(fc.property(fc.nat(), (value) => count(value) === value.toLocaleString('en')));
});
