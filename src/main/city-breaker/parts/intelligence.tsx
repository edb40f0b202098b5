import { SUPPLY_INKS } from '../../../shared/city-breaker/palette';
import { LINK_IDS, LINKS, sitesOfLink, type TargetId } from '../../../shared/city-breaker/places';
import type { Briefing } from '../../../shared/city-breaker/views';
import { percent, range } from '../../../shared/city-breaker/wording';
import { RangeBar } from './chart';
import { Figure, Heading } from './panel';

/** What the dots on the map carry. */
export function SupplyKey() {
  return (
    <p class="supply-key note">
      <span style={{ color: SUPPLY_INKS.goods }}>▪ goods</span>
      <span style={{ color: SUPPLY_INKS.current }}>· current</span>
      <span style={{ color: SUPPLY_INKS.fuel }}>▮ fuel</span>
    </p>
  );
}

interface LinksProps {
  briefing: Briefing;
  selected: TargetId | undefined;
  onPick(target: TargetId): void;
}

/** The campaign's riddle at a glance. Pressing a link again goes on to its next site. */
export function Links({ briefing, selected, onPick }: LinksProps) {
  return (
    <>
      <Heading aside="what the city keeps without each">Links</Heading>
      <div class="links" data-repeats>
        {LINK_IDS.map((link) => {
          const { keeps, working } = briefing.links[link];
          const sites: TargetId[] = [...sitesOfLink(link)].sort(
            (one, other) => briefing.sites[other].load - briefing.sites[one].load,
          );
          const chosen = selected ? sites.indexOf(selected) : -1;
          return (
            <button
              key={link}
              type="button"
              data-link={link}
              aria-pressed={chosen >= 0}
              onClick={() => onPick(sites[(chosen + 1) % sites.length] ?? 'yard')}
            >
              {LINKS[link]}
              <small>{range(keeps, percent)}</small>
              <RangeBar range={keeps} goal={briefing.goal} />
              {working < 0.95 && <em>{percent(1 - working)} cut</em>}
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Forecast({ forecast }: Briefing) {
  return (
    <>
      <Heading aside="cloud and wind">Forecast</Heading>
      <div class="figures">
        {forecast.map(({ cloud, wind }, ahead) => (
          <Figure key={ahead} label={['Today', 'Tomorrow', 'Day after'][ahead] ?? ''} tone={cloud > 0.7 ? 'red' : ''}>
            {'○◔◑◕●'[Math.round(cloud * 4)]} {percent(cloud)}
            <small>
              <i class="wind" style={{ rotate: `${Math.atan2(wind.y, wind.x)}rad` }}>
                →
              </i>{' '}
              {Math.round(Math.hypot(wind.x, wind.y))} m/s
            </small>
          </Figure>
        ))}
      </div>
    </>
  );
}
