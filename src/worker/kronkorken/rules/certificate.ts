import { POINTS, POSTSCRIPT, RANKS } from '../../../shared/kronkorken/content/rewards';
import { MAX_CONCERT_POINTS, type Progress } from '../../../shared/kronkorken/save';
import type { Certificate } from '../../../shared/kronkorken/views';
import { countOf, earned, has } from './facts';

export function rankOf(points: number): Certificate['rank'] {
  return RANKS.find(({ from }) => points >= from) ?? RANKS[3];
}

export function certificateOf(progress: Progress): Certificate {
  const rewards = earned(progress);
  const times = (label: string, count: number, each: number) => ({
    label,
    detail: `${count} × ${each}`,
    points: count * each,
  });
  const wonGstanzl = has(progress, 'gstanzlWon');
  const rows = [
    times('Kronkorken', countOf(progress, 'caps'), POINTS.cap),
    times('Helle', countOf(progress, 'helles'), POINTS.helles),
    { label: 'Konzert', detail: `von ${MAX_CONCERT_POINTS.toLocaleString('de')}`, points: progress.concertPoints },
    { label: 'Gstanzl-Duell', detail: wonGstanzl ? 'Sieg' : 'kein Sieg', points: wonGstanzl ? POINTS.gstanzl : 0 },
    times('Geheimnisse', rewards.filter((reward) => reward.secret).length, POINTS.secret),
  ];
  const total = rows.reduce((sum, row) => sum + row.points, 0);
  const honours = rewards.flatMap((reward) => reward.honour ?? []);
  return { name: progress.name, rows, total, rank: rankOf(total), honours, postscript: POSTSCRIPT };
}
