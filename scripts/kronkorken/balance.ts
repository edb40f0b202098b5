import { RANKS } from '../../src/shared/kronkorken/party/certificate';
import { SKILLS, type Skill } from '../../src/worker/kronkorken/rules/bots/skills';
import { certificateOf } from '../../src/worker/kronkorken/rules/certificate';
import type { Balance, Outcome } from '../balance/outcome';
import { guestBot } from './checkpoints';

function playWholeGame(seed: number, skill: Skill): Outcome {
  const guest = guestBot(seed, skill);
  guest.playAll();
  const { progress } = guest.adventure;
  const { total, rank } = certificateOf(progress);
  return {
    won: guest.view.panel.kind === 'certificate',
    figures: {
      points: total,
      caps: guest.view.caps,
      concert: progress.concertPoints,
      minutes: guest.seconds / 60,
      climbSeconds: guest.climbSeconds,
      falls: progress.tally.falls,
      ...Object.fromEntries(RANKS.map(({ letter }) => [letter, Number(letter === rank.letter)])),
    },
  };
}

export const bots: Balance['bots'] = Object.fromEntries(
  Object.entries(SKILLS).map(([name, skill]) => [name, (seed: number) => playWholeGame(seed, skill)]),
);
