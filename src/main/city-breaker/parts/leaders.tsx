import { TRAITS } from '../../../shared/city-breaker/people';
import { nameOf } from '../../../shared/city-breaker/places';
import type { Leader } from '../../../shared/city-breaker/save';
import { percent, plural } from '../../../shared/city-breaker/wording';

function serviceOf({ raids, best, lostOn }: Leader): string {
  return [
    raids > 0 && `Led ${plural(raids, 'raid')}.`,
    best && `Wrecked ${percent(best.damage)} of the ${nameOf(best.target)} on day ${best.day}.`,
    lostOn !== null && `Missing since day ${lostOn}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function Leaders({ leaders }: { leaders: Leader[] }) {
  return (
    <ul class="leaders">
      {leaders.map((leader) => {
        const { name, effect, past } = TRAITS[leader.trait];
        return (
          <li key={leader.crew}>
            <b class={leader.lostOn === null ? '' : 'red'}>Major {leader.crew}</b>
            <p class="note">
              <span class="amber">
                {name}: {effect}.
              </span>{' '}
              {past} {serviceOf(leader)}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
