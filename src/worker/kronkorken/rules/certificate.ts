import { REWARDS } from '../../../shared/kronkorken/content/rewards';
import { type Certificate, POINTS, rankOf } from '../../../shared/kronkorken/party/certificate';
import { PARTY, say } from '../../../shared/kronkorken/party/party';
import { MAX_CONCERT_POINTS, type Progress } from '../../../shared/kronkorken/save';
import { countOf, earned, has } from './facts';
import { newProgress } from './progress';

/** The prologue's two game overs. */
const MISHAPS = ['burnt', 'bitten'] as const;

function times(label: string, count: number, each: number) {
  return { label, detail: `${count} × ${each}`, points: count * each };
}

function capsRow(count: number) {
  const each = POINTS.allCaps / PARTY.age;
  const row = times('Kronkorken', count, each);
  return Number.isInteger(each) ? row : { ...row, detail: `${count} von ${PARTY.age}`, points: Math.round(row.points) };
}

export function certificateOf(progress: Progress): Certificate {
  const rewards = earned(progress);
  const wonGstanzl = has(progress, 'gstanzlWon');
  const rows = [
    capsRow(countOf(progress, 'caps')),
    times('Helle', countOf(progress, 'helles'), POINTS.helles),
    { label: 'Konzert', detail: `von ${MAX_CONCERT_POINTS.toLocaleString('de')}`, points: progress.concertPoints },
    { label: 'Gstanzl-Duell', detail: wonGstanzl ? 'Sieg' : 'kein Sieg', points: wonGstanzl ? POINTS.gstanzl : 0 },
    times('Geheimnisse', rewards.filter((reward) => reward.secret).length, POINTS.secret),
  ];
  const total = rows.reduce((sum, row) => sum + row.points, 0);
  return {
    rows,
    total,
    rank: rankOf(total),
    honours: rewards.flatMap(({ honour }) => (honour ? say(honour) : [])),
    result: {
      party: PARTY.id,
      run: progress.seed,
      name: progress.name,
      greeting: progress.greeting,
      points: total,
      accuracy: progress.concertAccuracy,
      seconds: progress.playSeconds,
      feats: { ...progress.tally, mishaps: MISHAPS.filter((fact) => has(progress, fact)).length },
    },
  };
}

/** What a flawless game comes to. */
export function mostPoints(): number {
  return certificateOf({ ...newProgress(0), facts: Object.keys(REWARDS), concertPoints: MAX_CONCERT_POINTS }).total;
}
