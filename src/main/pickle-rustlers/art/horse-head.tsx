import type { Horse } from '../../../shared/pickle-rustlers/outfits';

const HEAD = 'M20 23 19 10l-4-5V1l-3 4Q8 6 2 14l1 3 3 .5L11 14l-2 9z';
const MANE = 'M15 4q8 3 8 19h-4q1-12-5-17z';

/** The coat, the mane, and a mark with its colour. */
// biome-ignore format: a table
const COATS: Record<Horse, readonly [string, string, string?, string?]> = {
  chestnut: ['#a85a2c', '#4a2414'],
  pinto: ['#8c4a28', '#3a1d12', 'M11 15l7-3 1 7-9 3zM8 8l2 1-5 7-2-2z', '#fff6e4'],
  palomino: ['#ecbc68', '#fff6dc'],
  midnight: ['#4a4660', '#23202e'],
  zebra: ['#f8f4ec', '#23202e', 'M11 16l8-3v2l-8 3zM10 20l9-2v2l-9 2zM6 10l3 4 1-1-3-4z', '#23202e'],
  unicorn: ['#fffaff', '#f08cd0', 'M8 7 3 1l8 4z', '#ffc61a'],
};

export function HorseHead({ horse }: { horse: Horse }) {
  const [coat, mane, mark, markColour] = COATS[horse];
  return (
    <svg class="icon horse-head" viewBox="0 0 24 24" aria-hidden="true">
      <path fill={coat} d={`${HEAD}M10.5 9.5h.1`} />
      <path fill={mane} d={MANE} />
      {mark && <path fill={markColour} d={mark} stroke-width={horse === 'unicorn' ? 1 : 0} />}
    </svg>
  );
}
