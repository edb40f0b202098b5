import { LINKS, nameOf, SITES } from '../../../../shared/city-breaker/places';
import type { Plan } from '../../../../shared/city-breaker/plan';
import type { RequisitionId } from '../../../../shared/city-breaker/save';
import type { Briefing } from '../../../../shared/city-breaker/views';
import { CONFIG } from '../config';
import { least } from '../geometry';
import { draftRecon, draftRest, draftStrike } from './drafts';
import { bestSiteOf, weakestFirst, worthOfRaid } from './worth';

const { staff: STAFF } = CONFIG;

export interface Proposal {
  plan: Plan;
  advice: string;
}

/** Why the bombers should stay at home, if they should. */
export function reasonToRest({ ready, fatigue, forecast }: Briefing): string | undefined {
  if (ready.heavy + ready.light === 0) return 'No bomber can fly today. All are on the ground, for work or leave.';
  if (ready.heavy + ready.light < STAFF.fewestBombers) return 'Too few bombers are fit to fly. Let the mechanics work.';
  if (fatigue > STAFF.tired) return 'The crews are worn out, and tired crews miss.';
  if ((forecast[0]?.cloud ?? 0) > STAFF.overcast) return 'The city is under thick cloud. We would only hit houses.';
  return undefined;
}

/** Sound and unimaginative: the staff obey every directive, seldom check their guesses, and fly at one height. */
export function propose(briefing: Briefing): Proposal {
  const { day, daysBelow, directive, ready, links, projects } = briefing;
  const suspects = weakestFirst(briefing);
  const target = bestSiteOf(briefing, suspects.slice(0, STAFF.linksWatched));
  const strike = draftStrike(briefing, target);

  if (ready.recon > 0 && STAFF.reconDays.some((due) => due === day)) {
    const murkiest = least(suspects.slice(0, 3), (link) => links[link].keeps[0] - links[link].keeps[1]);
    return {
      plan: draftRecon(briefing, bestSiteOf(briefing, [murkiest])),
      advice: 'We are guessing. Photographs would narrow the estimates.',
    };
  }
  const excuse = reasonToRest(briefing);
  if (excuse) return { plan: draftRest(strike), advice: excuse };
  if (directive) {
    return {
      plan: draftStrike(briefing, directive.target),
      advice: `High command wants the ${nameOf(directive.target)} hit by day ${directive.by}.`,
    };
  }
  const pressing = projects.find(({ link, due }) => link === suspects[0] && due - day < STAFF.pressingDays);
  if (pressing) {
    return {
      plan: draftStrike(briefing, pressing.kind),
      advice: `After day ${pressing.due} the ${nameOf(pressing.kind)} will undo part of our work.`,
    };
  }
  if (daysBelow === 0 && worthOfRaid(briefing, target) < STAFF.worthARaid) {
    return { plan: draftRest(strike), advice: 'The two weakest links are believed cut. More bombs would hit rubble.' };
  }
  const link = SITES[target].link ?? 'assembly';
  const [low, high] = links[link].keeps;
  const name = LINKS[link].toLowerCase();
  const known = link === suspects[0] ? `The weakest link seems to be ${name}.` : `Cuts multiply, so ${name} next.`;
  const advice =
    high - low > STAFF.guessWiderThan
      ? `This target is only a guess. Photographs will show which link is weak.`
      : known;
  return { plan: strike, advice };
}

/** Which of the week's offers the staff would sign. Worried for your post, they spend no standing, and in the offensive no time. */
export function staffChoice({ offers, standing, offensive }: Briefing): RequisitionId | undefined {
  const anxious = standing < STAFF.anxiousBelow;
  const wishes: readonly RequisitionId[] = anxious ? ['loan', ...STAFF.wishes] : STAFF.wishes;
  const affordable = (id: RequisitionId) => {
    const price = CONFIG.requisitions.prices[id];
    return !(anxious && 'standing' in price) && !(offensive.announced && 'groundedDays' in price);
  };
  return wishes.find((id) => affordable(id) && offers.some((offer) => offer.id === id));
}
