import { keysOf } from '../../../../../shared/city-breaker/places';
import type { ComplicationKind } from '../../../../../shared/city-breaker/sortie';
import { random } from '../../../../../shared/runtime/random';
import { CONFIG } from '../../config';
import { sum } from '../../geometry';
import { type Complication, type Raid, say } from '../state';
import { hung, pursuit, straggler } from './homeward';
import { cloud, decoy, pathfinder, scout } from './outward';
import type { Script } from './script';

const OUTWARD = { cloud, decoy, pathfinder, scout };
const HOMEWARD = { hung, straggler, pursuit };
const SCRIPTS: Record<ComplicationKind, Script> = { ...OUTWARD, ...HOMEWARD };

/** Those that put a choice to the commander. The autopilot flies by the book unless it is ordered to answer them. */
const QUESTIONS: readonly ComplicationKind[] = ['cloud', 'decoy', 'pathfinder', 'scout', 'straggler'];

export function newComplication(kind: ComplicationKind): Complication {
  return {
    kind,
    stage: 'waiting',
    since: 0,
    x: 0,
    y: 0,
    heading: 0,
    plane: undefined,
    progress: 0,
    answered: false,
    ordered: false,
    outcome: undefined,
  };
}

function draw(raid: Raid, kinds: ComplicationKind[]): ComplicationKind | undefined {
  let left = random(raid.rng) * sum(kinds, (kind) => SCRIPTS[kind].weight(raid));
  return kinds.find((kind) => {
    left -= SCRIPTS[kind].weight(raid);
    return left < 0;
  });
}

/** One for the way out and one for the way home, once the first days' lessons are over. */
export function drawComplications(raid: Raid): Complication[] {
  if (raid.conditions.day < CONFIG.complications.fromDay) return [];
  const outward = raid.conditions.decoy ? 'decoy' : draw(raid, keysOf(OUTWARD));
  return [outward, draw(raid, keysOf(HOMEWARD))].flatMap((kind) => (kind ? newComplication(kind) : []));
}

export function complicate(raid: Raid): void {
  for (const complication of raid.complications) {
    const script = SCRIPTS[complication.kind];
    if (complication.stage === 'on') {
      complication.outcome = script.tick(raid, complication);
      if (complication.outcome) complication.stage = 'over';
    } else if (complication.stage === 'waiting' && !raid.over && script.isDue(raid)) {
      complication.stage = 'on';
      complication.since = raid.seconds;
      say(raid, script.begin(raid, complication));
    }
  }
}

/** The complication that is waiting for an order from the bunker. */
export function openQuestion(raid: Raid): Complication | undefined {
  const homeward = raid.course.leg === 'home';
  return raid.complications.find(
    ({ kind, stage, ordered, answered }) =>
      stage === 'on' && !ordered && !answered && QUESTIONS.includes(kind) && homeward === kind in HOMEWARD,
  );
}
