import { percent } from '../../../shared/city-breaker/wording';

const WIDTH = 300;
const HEIGHT = 74;

/** An SVG path through one value a day, in a box of this size. The saved picture draws the same path. */
export function curve(values: number[], lastDay: number, width: number, height: number): string {
  return values
    .map(
      (value, day) => `${day ? 'L' : 'M'}${((day / lastDay) * width).toFixed(1)} ${((1 - value) * height).toFixed(1)}`,
    )
    .join('');
}

interface ChartProps {
  deliveries: number[];
  believed?: number[];
  goal: number;
  lastDay: number;
  cursor?: number;
}

export function Chart({ deliveries, believed, goal, lastDay, cursor = deliveries.length - 1 }: ChartProps) {
  const path = curve(deliveries, lastDay, WIDTH, HEIGHT);
  const goalY = (1 - goal) * HEIGHT;
  const latest = deliveries[cursor] ?? 1;
  return (
    <svg
      class="chart"
      viewBox={`-4 -5 ${WIDTH + 8} ${HEIGHT + 18}`}
      role="img"
      aria-label={`Deliveries ${percent(latest)}, goal below ${percent(goal)}`}
    >
      <rect class="goal-zone" y={goalY} width={WIDTH} height={HEIGHT - goalY} />
      {[0, 10, 20, 30, 40, 50, 60].map((day) => (
        <g key={day} transform={`translate(${(day / lastDay) * WIDTH})`}>
          <path class="grid" d={`M0 0V${HEIGHT}`} />
          <text y={HEIGHT + 11} text-anchor={day === 0 ? 'start' : day === lastDay ? 'end' : 'middle'}>
            {day || 'DAY'}
          </text>
        </g>
      ))}
      <path class="area" d={`${path}V${HEIGHT}H0Z`} />
      <path class="goal" d={`M0 ${goalY}H${WIDTH}`} />
      <text class="goal-label" x={3} y={goalY + 11}>
        GOAL {percent(goal)}
      </text>
      {believed && <path class="believed" d={curve(believed, lastDay, WIDTH, HEIGHT)} />}
      <path class="curve" d={path} />
      <circle cx={(cursor / lastDay) * WIDTH} cy={(1 - latest) * HEIGHT} r={3} />
    </svg>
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
