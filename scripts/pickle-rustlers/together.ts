import { SKILLS } from '../../src/worker/pickle-rustlers/rules/bots/skills';
import { STRENGTH_SKILLS } from '../../src/worker/pickle-rustlers/rules/together/bots';
import { quit, readCommandLine, wholeNumber } from '../command-line';
import { bots } from './balance';
import { type Entrant, lieInWait, playPosse, playShowdown, rider } from './together-games';

const USAGE = 'npm run -s balance:together -- [seats|strength|camping|posse] [--seeds N] [--first-seed K] [--json]';
const MAX_SEEDS = 100_000;

interface Finding {
  met: boolean;
  target: string;
  figures: Record<string, number | number[]>;
}

const { positionals, values } = readCommandLine(USAGE, {
  seeds: { type: 'string', default: '200' },
  'first-seed': { type: 'string', default: '1' },
  json: { type: 'boolean', default: false },
});
const firstSeed = wholeNumber('first-seed', values['first-seed'], 0, 2 ** 32 - 1);
const seeds = Array.from({ length: wholeNumber('seeds', values.seeds, 1, MAX_SEEDS) }, (_, index) => firstSeed + index);

const { greenhorn, wrangler, gunslinger } = STRENGTH_SKILLS;
const mean = (figures: number[]) => Number((figures.reduce((sum, one) => sum + one, 0) / figures.length).toFixed(3));
const shareOf = (wins: (seed: number) => boolean | undefined) => mean(seeds.map((seed) => Number(wins(seed))));

/** The share of Showdowns that one entrant wins, from each seat in turn. */
function against(entrant: Entrant, rivals: Entrant[]): number {
  return shareOf((seed) => {
    const seat = seed % (rivals.length + 1);
    return playShowdown(seed, [...rivals.slice(0, seat), entrant, ...rivals.slice(seat)]).winners.includes(seat);
  });
}

const TRIALS: Record<string, () => Finding> = {
  seats() {
    const games = seeds.map((seed) => playShowdown(seed, Array(4).fill(rider(wrangler))));
    const shares = [0, 1, 2, 3].map((seat) => mean(games.map(({ winners }) => Number(winners.includes(seat)))));
    const perRiderAndRound = (deed: 'bounty' | 'rustled' | 'hits') =>
      mean(games.flatMap(({ standings, round }) => standings.map((standing) => standing[deed] / round)));
    return {
      target: 'Among four equal bots, each seat wins 18 to 32%',
      met: shares.every((share) => share >= 0.18 && share <= 0.32),
      figures: {
        shares,
        rounds: mean(games.map(({ round }) => round)),
        bounty: perRiderAndRound('bounty'),
        rustled: perRiderAndRound('rustled'),
        hits: perRiderAndRound('hits'),
      },
    };
  },
  strength() {
    const figures = {
      gunslingerOverGreenhorn: against(rider(gunslinger), [rider(greenhorn)]),
      gunslingerOverWrangler: against(rider(gunslinger), [rider(wrangler)]),
      wranglerOverGreenhorn: against(rider(wrangler), [rider(greenhorn)]),
    };
    return {
      target: 'A strong bot beats a weak one 4 times in 5',
      met: figures.gunslingerOverGreenhorn >= 0.8,
      figures,
    };
  },
  camping() {
    const camper = rider(gunslinger, lieInWait);
    const figures = {
      camperInADuel: against(camper, [rider(gunslinger)]),
      camperAmongFour: against(camper, Array(3).fill(rider(gunslinger))),
    };
    const met = figures.camperInADuel < 1 / 2 && figures.camperAmongFour < 1 / 4;
    return { target: 'Camping at the jar loses to riding', met, figures };
  },
  posse() {
    const novices = (count: number) => shareOf((seed) => playPosse(seed, Array(count).fill(rider(SKILLS.novice))));
    const figures = { alone: shareOf((seed) => bots.novice?.(seed).won), two: novices(2), four: novices(4) };
    return { target: 'Two novices win as often as one', met: figures.two >= figures.alone, figures };
  },
};

const [only] = positionals;
const chosen = Object.entries(TRIALS).filter(([name]) => only === undefined || name === only);
if (chosen.length === 0) quit(`There is no trial "${only}".\nUsage: ${USAGE}`);
const findings: Record<string, Finding> = {};
for (const [name, run] of chosen) {
  const finding = run();
  findings[name] = finding;
  if (!values.json) console.log(`${finding.met ? 'met' : 'MISSED'}: ${finding.target}`, finding.figures);
  if (!finding.met) process.exitCode = 1;
}
if (values.json) console.log(JSON.stringify(findings));
