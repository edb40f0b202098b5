import { quit, readCommandLine, wholeNumber } from '../command-line';
import { chosenGames, importFromRoot } from '../games';
import type { Balance, Outcome } from './outcome';

const USAGE = 'npm run -s balance -- <game> [<bot>] [--seeds N] [--first-seed K] [--difficulty D] [--json]';
const MAX_SEEDS = 100_000;

/** Counts the wins and takes the mean of every other figure that the runs report. */
function summarize(play: (seed: number) => Outcome, firstSeed: number, runs: number) {
  const started = performance.now();
  const outcomes = Array.from({ length: runs }, (_, index) => play(firstSeed + index));
  const secondsPerRun = Number(((performance.now() - started) / 1000 / runs).toFixed(3));
  const names = new Set(outcomes.flatMap((outcome) => Object.keys(outcome.figures)));
  const means = [...names].map((name) => {
    const values = outcomes.flatMap((outcome) => outcome.figures[name] ?? []);
    return [name, Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2))];
  });
  return { runs, wins: outcomes.filter((outcome) => outcome.won).length, ...Object.fromEntries(means), secondsPerRun };
}

const { positionals, values } = readCommandLine(USAGE, {
  seeds: { type: 'string', default: '40' },
  'first-seed': { type: 'string', default: '1' },
  difficulty: { type: 'string' },
  json: { type: 'boolean', default: false },
});
const [game = quit(`Usage: ${USAGE}`), bot] = positionals;
chosenGames([game]);
const { bots, difficulties = [] } = await importFromRoot<Balance>(`scripts/${game}/balance.ts`);
const runs = wholeNumber('seeds', values.seeds, 1, MAX_SEEDS);
const firstSeed = wholeNumber('first-seed', values['first-seed'], 0, 2 ** 32 - 1);
const { difficulty } = values;
if (difficulty !== undefined && !difficulties.includes(difficulty)) {
  const choices = difficulties.length > 0 ? `Choose from: ${difficulties.join(', ')}.` : 'It has only one.';
  quit(`${game} has no difficulty "${difficulty}". ${choices}`);
}

const chosen = Object.entries(bots).filter(([name]) => bot === undefined || name === bot);
if (chosen.length === 0) quit(`${game} has no bot "${bot}". Choose from: ${Object.keys(bots).join(', ')}.`);
const table = Object.fromEntries(
  chosen.map(([name, play]) => [name, summarize((seed) => play(seed, difficulty), firstSeed, runs)]),
);
if (values.json) console.log(JSON.stringify(bot === undefined ? table : table[bot]));
else console.table(table);
