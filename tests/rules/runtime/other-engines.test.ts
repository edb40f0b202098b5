import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from '../../../scripts/build/bundle';
import { botRide } from '../../../scripts/pickle-rustlers/bot-rides';
import { recordTrial } from '../../../src/worker/city-breaker/rules/bots/trial';
import { replayAll } from './replay-entry';

const SEEDS = ['one', 'two', 'three', 'four'];
/** The bare engines lack what a browser adds. The rules use only this of it, and only on plain data. */
const HOST = 'globalThis.structuredClone ??= (data) => JSON.parse(JSON.stringify(data));';

const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-engines-'));
const file = join(folder, 'replay.js');
let inNode;

beforeAll(async () => {
  const rides = SEEDS.map((valley, index) => botRide(index % 2 ? 'skilled' : 'expert', { valley, pace: 'rodeo' }, 5));
  const raids = SEEDS.map((seed) => ({ seed, recording: recordTrial(seed) }));
  inNode = replayAll({ rides, raids });
  expect(rides.flatMap(({ days }) => days)).toHaveLength(SEEDS.length * 5);
  expect(inNode.rides).not.toContain('drifted');
  expect(inNode.raids).toEqual(raids.map(({ recording }) => recording.checksum));

  const { script } = await bundle(join(import.meta.dirname, 'replay-entry.ts'));
  writeFileSync(file, `${HOST}\n${script}\nprint(JSON.stringify(replayAll(${JSON.stringify({ rides, raids })})));`);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

for (const [engine, program] of Object.entries({ JavaScriptCore: 'jsc', SpiderMonkey: 'js102' })) {
  const missing = spawnSync(program, ['-e', '0']).error !== undefined;
  test.skipIf(missing && !process.env.CI)(
    `rides and raids recorded in V8 end bit for bit the same in ${engine}`,
    () => {
      expect(JSON.parse(execFileSync(program, [file], { encoding: 'utf8' }))).toEqual(inNode);
    },
  );
}
