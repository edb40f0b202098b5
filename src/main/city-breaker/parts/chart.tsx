import { percent } from '../../../shared/city-breaker/wording';

/** An SVG path through one value a day, in a box of this size. The saved picture draws the same path. */
export function curve(values: number[], lastDay: number, width: number, height: number): string {
  const x = (day: number) => ((day / lastDay) * width).toFixed(1);
  const y = (value: number) => ((1 - value) * height).toFixed(1);
  return values.map((value, day) => `${day ? 'L' : 'M'}${x(day)} ${y(value)}`).join('');
}

export const DAY_MARKS = [0, 20, 40, 60];

interface ChartProps {
  deliveries: number[];
  believed?: number[];
  goal: number;
  lastDay: number;
  offensiveDay: number | null;
  cursor?: number;
}

/** The drawing stretches to any width. Its scale is ordinary text, so that it follows the text size. */
export function Chart({
  deliveries,
  believed,
  goal,
  lastDay,
  offensiveDay,
  cursor = deliveries.length - 1,
}: ChartProps) {
  const path = curve(deliveries, lastDay, 100, 100);
  const goalY = (1 - goal) * 100;
  const latest = deliveries[cursor] ?? 1;
  const across = (day: number) => percent(day / lastDay);
  return (
    <div class="chart" role="img" aria-label={`Deliveries ${percent(latest)}, goal below ${percent(goal)}`}>
      {offensiveDay !== null && offensiveDay < lastDay && (
        <span class="offensive" style={{ left: across(offensiveDay) }}>
          Offensive
        </span>
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="goal-zone" y={goalY} width={100} height={100 - goalY} />
        <path class="area" d={`${path}V100H0Z`} />
        <path class="goal" d={`M0 ${goalY}H100`} />
        {believed && <path class="believed" d={curve(believed, lastDay, 100, 100)} />}
        <path class="curve" d={path} />
      </svg>
      <i style={{ left: across(cursor), bottom: percent(latest) }} />
      {[1, goal, 0].map((level) => (
        <small key={level} class={level === goal ? 'level green' : 'level'} style={{ bottom: percent(level) }}>
          {percent(level)}
        </small>
      ))}
      {DAY_MARKS.map((day) => (
        <small key={day} class="day" style={{ left: across(day), translate: `-${across(day)}` }}>
          {day || 'Day'}
        </small>
      ))}
    </div>
  );
}

interface RangeBarProps {
  range: readonly [number, number];
  goal: number;
  truth?: number;
}

/** An estimate against the goal line, and at the end the truth within it. */
export function RangeBar({ range: [low, high], goal, truth }: RangeBarProps) {
  return (
    <span class={high < goal ? 'range-bar sure' : low < goal ? 'range-bar maybe' : 'range-bar'}>
      <i style={{ left: percent(low), width: percent(high - low) }} />
      <i class="line" style={{ left: percent(goal) }} />
      {truth !== undefined && <i class="truth" style={{ left: percent(truth) }} />}
    </span>
  );
}
