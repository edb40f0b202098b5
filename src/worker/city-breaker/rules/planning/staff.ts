import { LINKS, nameOf } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { CONFIG } from '../config';
import { least } from '../geometry';
import { draftRecon, draftRest, draftStrike, soundestSite, weakestFirst } from './drafts';

const { staff: STAFF } = CONFIG;

export interface Proposal {
  plan: Plan;
  advice: string;
}

/** Sound and unimaginative: the staff obey every directive, seldom check their guesses, and fly at one height. */
export function propose(briefing: Briefing): Proposal {
  const { day, directive, ready, fatigue, forecast } = briefing;
  const [link = 'assembly'] = weakestFirst(briefing);
  const target = directive?.target ?? soundestSite(briefing, link);
  const strike = draftStrike(briefing, target);
  const cloud = forecast[0]?.cloud ?? 0;
  const rest = (advice: string) => ({ plan: draftRest(strike), advice });

  if (ready.recon > 0 && STAFF.reconDays.some((due) => due === day)) {
    const murkiest = least(
      weakestFirst(briefing).slice(0, 3),
      (one) => briefing.links[one].keeps[0] - briefing.links[one].keeps[1],
    );
    return {
      plan: draftRecon(briefing, soundestSite(briefing, murkiest)),
      advice: 'We are guessing. Photographs would narrow the estimates.',
    };
  }
  if (ready.heavy + ready.light < STAFF.fewestBombers)
    return rest('Too few bombers are fit to fly. Let the mechanics work.');
  if (fatigue > STAFF.tired) return rest('The crews are worn out, and tired crews miss.');
  if (cloud > STAFF.overcast) return rest('The target is under thick cloud. We would only hit houses.');
  if (directive)
    return { plan: strike, advice: `High command wants the ${nameOf(target)} hit by day ${directive.by}.` };
  if (briefing.links[link].working < STAFF.flatBelow)
    return rest(`${LINKS[link]} is believed cut. The stockpiles need time to run out.`);
  return { plan: strike, advice: `${LINKS[link]} looks like the weakest link, on what we know.` };
}
