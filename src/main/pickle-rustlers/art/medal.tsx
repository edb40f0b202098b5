import type { Medal as MedalName } from '../../../shared/pickle-rustlers/medals';

const METALS: Record<MedalName, string> = { none: '#e8d0a8', bronze: '#cd7f45', silver: '#dfe6ee', gold: '#ffc61a' };
const STAR = 'M12 1l3.1 5.6 6.4-.1L18.2 12l3.3 5.5-6.4-.1L12 23l-3.1-5.6-6.4.1L5.8 12 2.5 6.5l6.4.1z';
/** Metals differ by more than their colour. */
const RANKS: Record<MedalName, string> = {
  none: '',
  bronze: 'M12 9.5v5',
  silver: 'M10.5 9.5v5m3-5v5',
  gold: 'M9.2 9.5v5m2.8-5v5m2.8-5v5',
};

/** A sheriff's star. */
export function Medal({ medal }: { medal: MedalName }) {
  return (
    <svg
      class="icon medal"
      data-medal={medal}
      viewBox="0 0 24 24"
      role="img"
      aria-label={medal === 'none' ? 'No medal' : medal}
    >
      <path fill={METALS[medal]} d={STAR + RANKS[medal]} />
    </svg>
  );
}
