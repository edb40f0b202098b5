import type { DeskCommands } from '../../../shared/city-breaker/desk-commands';
import type { Plan } from '../../../shared/city-breaker/plan';
import { clamp } from '../../../shared/runtime/math';
import { brief } from '../rules/campaign/briefing';
import { endDay, newCampaign, nextMorning } from '../rules/campaign/calendar';
import { requisition } from '../rules/campaign/requisitions';
import { createCity } from '../rules/city/city';
import { amended } from '../rules/planning/amend';
import { problemWith } from '../rules/planning/check';
import { draftStrike } from '../rules/planning/drafts';
import { propose } from '../rules/planning/staff';
import { cityPortrait } from '../view/map/portrait';
import { strikePhotos } from '../view/strike-photos';
import type { CityBreakerSession } from './session';

/** The commander's decisions. Each checks the stage, so a double click cannot act twice. */
export function deskCommands(session: CityBreakerSession) {
  /** Lays a plan on the table, and frames its route. */
  function layOut(plan: Plan): void {
    const { campaign } = session.scene;
    campaign.plan = plan;
    campaign.stage = 'plan';
    session.advance();
  }

  function amend(change: Partial<Plan>): void {
    const { campaign, briefing } = session.scene;
    if (!session.isAt('plan') || !campaign.plan) return;
    const plan = amended(briefing, campaign.plan, change);
    if (change.target || plan.route !== campaign.plan.route) layOut(plan);
    else {
      campaign.plan = plan;
      session.commit();
    }
  }

  function toTitle(): void {
    if (session.isAt('raid')) session.save();
    session.demonstration();
    session.show();
  }

  return {
    toTitle,
    amend,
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
      if (!session.isAt('hq') && !session.isAt('plan')) return;
      const { scene } = session;
      scene.selected = target;
      if (target) scene.camera.reveal(scene.briefing.targets[target]);
      session.show();
    },
    requisition(id) {
      if (!session.isAt('hq')) return;
      const { scene } = session;
      requisition(scene.campaign, id);
      scene.briefing = brief(scene.city, scene.campaign);
      session.commit();
    },
    reopenDebrief() {
      if (!session.isAt('hq') && !session.isAt('end')) return;
      session.scene.reviewing = true;
      session.show();
    },
    openPlan() {
      if (!session.isAt('hq')) return;
      const { selected, briefing, campaign } = session.scene;
      const draft = campaign.plan;
      const isGrounded = briefing.ready.heavy + briefing.ready.light === 0;
      if (!selected || isGrounded) layOut(draft ?? propose(briefing).plan);
      else if (draft) layOut(amended(briefing, draft, { mission: 'strike', target: selected }));
      else layOut(draftStrike(briefing, selected));
    },
    /** The plan stays on the table for the rest of the day. */
    closePlan() {
      if (!session.isAt('plan')) return;
      session.scene.campaign.stage = 'hq';
      session.advance();
    },
    restoreProposal() {
      if (session.isAt('plan')) layOut(propose(session.scene.briefing).plan);
    },
    addAircraft(role, count) {
      const { campaign, briefing } = session.scene;
      if (!campaign.plan) return;
      const { aircraft } = campaign.plan;
      amend({ aircraft: { ...aircraft, [role]: clamp(aircraft[role] + count, 0, briefing.ready[role]) } });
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
      const { scene } = session;
      if (scene.reviewing) {
        scene.reviewing = false;
        session.show();
        return;
      }
      if (!session.isAt('debrief')) return;
      if (scene.purpose === 'practice') toTitle();
      else {
        nextMorning(scene.campaign);
        session.advance();
      }
    },
    cityPortrait: (width, height) => cityPortrait(session.scene.city, session.scene.campaign, width, height),
    strikePhotos() {
      const { city, campaign } = session.scene;
      return campaign.report && !campaign.report.aborted ? strikePhotos(city, campaign, campaign.report) : [];
    },
  } satisfies Partial<DeskCommands>;
}
