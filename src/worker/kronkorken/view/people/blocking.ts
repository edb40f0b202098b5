import type { Adventure } from '../../rules/adventure';
import { DUELS, type Duel, outcomeOf } from '../../rules/duels';
import { holds } from '../../rules/facts';
import { distance } from '../../rules/floor';
import { guestNode, lineOf } from '../../rules/talk';
import { tellOf } from '../gags/boar-duel';
import type { Actor, Moment } from '../scenery';
import { inTheTub } from '../scenes/tavern-props';
import { BUSINESS } from './business';
import { IN_NIGHTSHIRT, KING } from './costumes';
import { type Pose, walkingPose } from './figure';

// Where the people of a room stand, whom they face, and how they take what the king does.

/** People turn to a king who passes this near. */
const NOTICE_DISTANCE = 48;
const REACH_TICKS = 30;
/** Each hit in the Gstanzl duel sinks the rhymer by this many pixels. */
const SINK_PER_HIT = 3.5;

export function duelOf({ progress: { activity } }: Adventure): Duel | undefined {
  return activity && 'wins' in activity ? activity : undefined;
}

/** Whether someone has left their own business for the king, who is on his way to them or dealing with them. */
export function isAttending(id: string, adventure: Adventure): boolean {
  const { king, progress } = adventure;
  const duel = duelOf(adventure);
  if (duel) return DUELS[duel.kind].rival === id;
  if (progress.activity?.kind === 'talk' && lineOf(progress.activity).by === id) return true;
  return (king.goal === id || king.goal === guestNode(id)) && (king.way.length > 0 || Boolean(progress.activity));
}

/** The winner of a round cheers, and the loser ducks. */
function poseAfterRound(adventure: Adventure, { beat }: Moment, side: 'won' | 'lost'): Pose | undefined {
  const duel = duelOf(adventure);
  const outcome = duel && outcomeOf(duel);
  if (!outcome || outcome === 'drawn') return undefined;
  return outcome !== side ? 'crouch' : beat % 1 < 0.5 ? 'cheer' : 'sway';
}

export function residentsOf(
  people: readonly (Actor & { id: string })[],
  adventure: Adventure,
  moment: Moment,
): Actor[] {
  const { king, progress } = adventure;
  const duel = duelOf(adventure);
  return people.map((person) => {
    const { id, place } = person;
    const facing = { mirrored: king.at[0] < place[0] };
    if (!isAttending(id, adventure)) {
      const passing = king.way.length > 0 && distance(king.at, place) < NOTICE_DISTANCE;
      const business = BUSINESS[id];
      return { ...person, ...business?.act?.(moment, place), ...((passing || !business) && facing) };
    }
    const waving = Math.sin(moment.time * 16) > 0 ? 'raise' : 'cheer';
    const pose = progress.activity ? poseAfterRound(adventure, moment, 'lost') : waving;
    return {
      ...person,
      ...facing,
      pose,
      ...(duel?.kind === 'gstanzl' && inTheTub(duel.wins * SINK_PER_HIT)),
      ...(duel?.kind === 'boar' && duel.thrown === null && tellOf(duel, moment.time)),
    };
  });
}

export function kingOf(adventure: Adventure, moment: Moment): Actor {
  const { king, progress, inHand, ticks, touchedAt = -REACH_TICKS } = adventure;
  const look = holds(progress, ['shredded', '!jugglerHelped']) ? IN_NIGHTSHIRT : KING;
  const standing = inHand
    ? 'raise'
    : ticks - touchedAt < REACH_TICKS
      ? 'reach'
      : poseAfterRound(adventure, moment, 'won');
  const pose = king.way.length > 0 ? walkingPose(king.walked) : standing;
  return { id: 'king', look, place: king.at, mirrored: king.facesLeft, pose };
}
