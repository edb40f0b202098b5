import type { DeskCommands } from '../../../shared/city-breaker/desk-commands';
import { isSite, type TargetId } from '../../../shared/city-breaker/places';
import type { Plan } from '../../../shared/city-breaker/plan';
import { endDay, newCampaign, nextMorning } from '../rules/campaign/calendar';
import { createCity } from '../rules/city/city';
import { problemWith } from '../rules/planning/check';
import { draftRecon, draftStrike } from '../rules/planning/drafts';
import { propose } from '../rules/planning/staff';
import { cityPortrait } from '../view/map/portrait';
import { strikePhotos } from '../view/strike-photos';
import type { CityBreakerSession } from './session';

/** The commander's decisions. Each checks the stage, so a double click cannot act twice. */
export function deskCommands(session: CityBreakerSession) {
  const draft = (mission: Plan['mission'], target: TargetId) =>
    (mission === 'recon' ? draftRecon : draftStrike)(session.scene.briefing, target);
  const adopt = (plan: Plan | null) => {
    Object.assign(session.scene.campaign, { plan, stage: plan ? 'plan' : 'hq' });
    session.advance();
  };
  const toTitle = () => {
    if (session.isAt('raid')) session.save();
    session.demonstration();
    session.show();
  };

  return {
    toTitle,
    begin(seed, difficulty) {
      const city = createCity(seed);
      session.open('campaign', city, newCampaign(city, seed, difficulty));
      session.commit();
    },
    resume(campaign) {
      session.open('campaign', createCity(campaign.seed), campaign);
      session.show();
    },
    select(target) {
      if (!session.isAt('hq')) return;
      const { scene } = session;
      scene.selected = target;
      if (target) scene.camera.reveal(scene.briefing.targets[target]);
      session.show();
    },
    openPlan() {
      const { selected, briefing } = session.scene;
      if (session.isAt('hq')) adopt(selected ? draft('strike', selected) : propose(briefing).plan);
    },
    closePlan() {
      if (session.isAt('plan')) adopt(null);
    },
    restoreProposal() {
      if (session.isAt('plan')) adopt(propose(session.scene.briefing).plan);
    },
    amend(change) {
      const { campaign } = session.scene;
      if (!session.isAt('plan') || !campaign.plan) return;
      const before = campaign.plan;
      const plan = { ...before, ...change };
      const fresh = draft(plan.mission, plan.target);
      // Another kind of flight starts from a fresh draft, and another target from a fresh route and store.
      if ((plan.mission === 'recon') !== (before.mission === 'recon')) adopt({ ...fresh, mission: plan.mission });
      else if (plan.target !== before.target) adopt({ ...plan, route: fresh.route, store: fresh.store });
      else {
        campaign.plan = plan;
        session.commit();
      }
    },
    launch(seat) {
      const { city, campaign, briefing } = session.scene;
      const { plan } = campaign;
      if (!session.isAt('plan') || !plan || problemWith(briefing, plan)) return;
      if (plan.mission === 'rest') {
        endDay(city, campaign);
        session.advance();
        return;
      }
      session.launch(plan, seat);
    },
    closeDebrief() {
      if (!session.isAt('debrief')) return;
      if (session.scene.purpose === 'practice') toTitle();
      else {
        nextMorning(session.scene.campaign);
        session.advance();
      }
    },
    cityPortrait: (width, height) => cityPortrait(session.scene.city, session.scene.campaign, width, height),
    strikePhotos() {
      const { city, campaign } = session.scene;
      const { report } = campaign;
      if (!report) return [];
      const { target } = report;
      return strikePhotos(
        city,
        campaign,
        report,
        isSite(target) ? campaign.sites[target].seenAt : city.districts[target],
      );
    },
  } satisfies Partial<DeskCommands>;
}
