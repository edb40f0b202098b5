import { BRIEFINGS } from '../../../shared/kronkorken/content/briefings';
import { BARKEEP_SAYS } from '../../../shared/kronkorken/content/duel-talk';
import { HECKLES } from '../../../shared/kronkorken/content/heckles';
import { type Fact, POINTS, REWARDS, type Reward } from '../../../shared/kronkorken/content/rewards';
import type { Panel, View } from '../../../shared/kronkorken/views';
import type { Adventure } from '../rules/adventure';
import { certificateOf } from '../rules/certificate';
import { LEVELS, levelAt } from '../rules/climb-course';
import { duelPanel } from '../rules/duels';
import { carried, countOf } from '../rules/facts';
import { STEINS } from '../rules/pour';
import { steinsPoured } from '../rules/real-time';
import { speakerOf, talkPanel } from '../rules/talk';
import { roomView } from '../rules/village';

/** @param factsSeen How many facts the last view knew; the later ones are announced. */
export function viewOf(adventure: Adventure, factsSeen = adventure.progress.facts.length): View {
  const { progress } = adventure;
  return {
    act: progress.act,
    caps: countOf(progress, 'caps'),
    helles: countOf(progress, 'helles'),
    items: carried(progress),
    news: progress.facts.slice(factsSeen).flatMap((fact) => announce(REWARDS[fact as Fact])),
    room: progress.act === 3 ? roomView(progress) : undefined,
    panel: panelOf(adventure),
  };
}

function announce({ caps, helles, item, secret, honour }: Reward): string[] {
  return [
    caps && `👑 +${caps} Kronkorken`,
    helles && `🍻 +${helles} Helles`,
    item && `${item.icon} ${item.name}`,
    secret && `✨ Geheimnis: ${secret} (+${POINTS.secret})`,
    honour && `🏅 ${honour}`,
  ].filter((line) => typeof line === 'string');
}

function panelOf(adventure: Adventure): Panel {
  const { progress, climb, pour, concert } = adventure;
  const { activity } = progress;
  if (activity?.kind === 'talk') return talkPanel(progress, activity, adventure.lastConcertPoints);
  if (activity?.kind === 'briefing') {
    const briefing = BRIEFINGS[activity.game];
    return { ...briefing, ...activity, host: speakerOf(briefing.host) };
  }
  if (activity) return duelPanel(activity);
  if (climb) {
    const { title, sister } = levelAt(climb.level);
    const sisters = LEVELS.map((level) => speakerOf(level.sister));
    return {
      kind: 'climb',
      title,
      level: climb.level,
      sisters,
      caps: REWARDS[sister].caps ?? 0,
      heckles: HECKLES[sister],
    };
  }
  if (pour)
    return { kind: 'pour', poured: steinsPoured(adventure), steins: STEINS.length, says: BARKEEP_SAYS[pour.verdict] };
  if (concert) return { kind: 'concert' };
  return progress.act === 5 ? { kind: 'certificate', ...certificateOf(progress) } : { kind: 'explore' };
}
