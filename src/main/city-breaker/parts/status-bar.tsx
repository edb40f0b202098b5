import type { ComponentChildren } from 'preact';
import type { Toll } from '../../../shared/city-breaker/save';
import type { Status } from '../../../shared/city-breaker/views';
import { count } from '../../../shared/city-breaker/wording';
import { hud } from '../arcade';

const COUNTERS = ['dead', 'injured', 'homeless'] as const;

function Counter({ name, toll, live }: { name: keyof Toll; toll: Toll; live: boolean | undefined }) {
  // The raid's own numbers come with its first frame, which may take a moment.
  const value = Math.max(toll[name], live ? hud[name].value : 0);
  return (
    <span data-counter={name}>
      <small>{name}</small> <b>{count(value)}</b>
    </span>
  );
}

interface StatusBarProps extends Status {
  /** In a raid the counters run as the bombs land. */
  live?: boolean;
  practice?: boolean;
  children?: ComponentChildren;
}

/** The day and the civilian counters, on every screen of a campaign. */
export function StatusBar({ day, toll, live, practice, children }: StatusBarProps) {
  return (
    <header class="status">
      <h1>{practice ? 'PRACTICE' : `DAY ${day}`}</h1>
      <p class="toll">
        {COUNTERS.map((name) => (
          <Counter key={name} name={name} toll={toll} live={live} />
        ))}
      </p>
      {children}
    </header>
  );
}
