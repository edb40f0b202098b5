import {
  isSite,
  LINKS,
  nameOf,
  SITES,
  type SiteId,
  type SiteKind,
  type TargetId,
} from '../../../shared/city-breaker/places';
import type { Briefing, HqView, Range } from '../../../shared/city-breaker/views';
import { percent, range } from '../../../shared/city-breaker/wording';
import { Button } from '../../runtime/ui/screen';
import { commands } from '../arcade';
import { Figure, Heading, Panel } from './panel';

const MATTERS: Partial<Record<SiteKind, string>> = {
  substation: 'Small, and quickly mended. Some current gets round it.',
  refinery: 'Without fuel the lorries stand, repairs slow down and fighters stay on the ground.',
  tanks: 'Some fuel gets round it.',
  yard: 'Sorts all the raw materials, and what leaves by rail.',
  airfield: 'The fighters fly from here.',
  radar: 'Warns the guns and fighters. Hills mask it.',
  sam: 'Missile sites move toward the routes that we favour.',
  hospital: 'Protected. Without it more of the injured die.',
  waterworks: 'Protected. Without it fires spread unchecked.',
};

function lastSeen(age: number, day: number): string {
  if (age >= day) return 'Pre-war';
  return age === 0 ? 'Today' : `${age} d ago`;
}

function Ties({ briefing, site }: { briefing: Briefing; site: SiteId }) {
  const { ties, byLorry } = briefing.network;
  const { link, kind } = SITES[site];
  const { load } = briefing.sites[site];
  const feeds = ties.flatMap(({ from, to }) => (from === site ? [nameOf(to)] : []));
  const fedBy = ties.flatMap(({ from, to }) => (to === site ? [nameOf(from)] : []));
  if (kind === 'bridge' && load > 0) feeds.push('the front');
  return (
    <>
      {link &&
        load < 1 &&
        (load > 0 ? `Carries ${percent(load)} of the link ${LINKS[link]}. ` : 'No works depends on it. ')}
      {byLorry.includes(site) && 'Served by lorry. '}
      {fedBy.length > 0 && <span class="cyan">◇ Fed by {fedBy.join(', ')}. </span>}
      {feeds.length > 0 && <span class="amber">○ Feeds {feeds.join(', ')}. </span>}
    </>
  );
}

function Facts({
  briefing,
  target,
  afterRaid,
}: {
  briefing: Briefing;
  target: TargetId;
  afterRaid: Range | undefined;
}) {
  if (!isSite(target)) return <p>Homes. Bombing them costs the city little output, and stiffens its resolve.</p>;
  const { health, age, hardened } = briefing.sites[target];
  const { kind } = SITES[target];
  const project = briefing.projects.find((one) => one.kind === target);
  return (
    <>
      <div class="figures">
        <Figure label="Intact">{percent(health)}</Figure>
        <Figure label="Seen">{lastSeen(age, briefing.day)}</Figure>
        {project && <Figure label="Strike by">Day {project.due}</Figure>}
        {afterRaid && (
          <Figure label="Output if hit" tone="amber">
            {range(afterRaid, percent)}
          </Figure>
        )}
      </div>
      <p class="note">
        {project && `${project.threat} Wreck half of it and the work stops.`}
        <Ties briefing={briefing} site={target} />
        {MATTERS[kind]} {hardened && 'Hardened after repeated raids. '}
        {briefing.decoyed.includes(target) && 'A decoy covers it in the dark. '}
      </p>
    </>
  );
}

/** It lies over the panel and never over the map, so it cannot hide its own site. */
export function SiteCard({ briefing, selected, afterRaid }: HqView) {
  if (!selected) return null;
  const close = (
    <Button aria-label="Clear selection" onClick={() => commands.select(undefined)}>
      ×
    </Button>
  );
  return (
    <Panel label={nameOf(selected)} class="card">
      <Heading aside={close}>{nameOf(selected)}</Heading>
      <Facts briefing={briefing} target={selected} afterRaid={afterRaid} />
    </Panel>
  );
}
