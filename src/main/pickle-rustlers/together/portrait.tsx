import { type Hat, type Outfit, RIDER_COLOURS, type RiderColour } from '../../../shared/pickle-rustlers/outfits';
import type { Member, Strength } from '../../../shared/pickle-rustlers/together/lineup';

/** On a grid of 48, over a head whose top is at 22. */
const HAT_OUTLINES: Record<Hat, string> = {
  'ten-gallon': 'M14 20l2-15q4-3 8 0 4-3 8 0l2 15q7 0 10-5 1 10-20 10T4 15q3 5 10 5z',
  sombrero: 'M17 18l4-15q3-3 6 0l4 15q12 0 16-3 0 10-23 10T1 15q4 3 16 3z',
  stovepipe: 'M15 20 14 1h20l-1 19h6v4H9v-4z',
  coonskin: 'M11 25q-2-15 13-15t13 11q9 3 8 20-7-4-8-16z',
  bowler: 'M13 20q0-12 11-12t11 12h4q0 5-15 5T9 20z',
  'jar-lid': 'M10 14h28v10H10zM16 17v4m5-4v4m6-4v4m5-4v4',
  crown: 'M12 24 9 7l9 8 6-12 6 12 9-8-3 17z',
};

/** A person goes by their colour, and a bot by the outlaw who wears it. */
const OUTLAWS: Record<RiderColour, string> = {
  blue: 'Buffalo Dill',
  red: 'Calamity Brine',
  yellow: 'Wyatt Burp',
  white: 'Annie Okra',
  teal: 'Doc Relish',
  black: 'Billy the Lid',
};

export const STRENGTH_NAMES: Record<Strength, string> = {
  greenhorn: 'Greenhorn',
  wrangler: 'Wrangler',
  gunslinger: 'Gunslinger',
};

export function capitalised(word: string): string {
  return word.replace(/^./, (first) => first.toUpperCase());
}

export function nameOf({ outfit, bot }: Member): string {
  return bot ? OUTLAWS[outfit.colour] : capitalised(outfit.colour);
}

/** Gives an element, and all inside it, the rider's colour as `--rider`. */
export function tint({ colour }: Outfit): string {
  return `--rider: #${RIDER_COLOURS[colour].toString(16).padStart(6, '0')};`;
}

/** A rider's head and hat. A bot's face is tin. */
export function Portrait({ outfit, bot }: Member) {
  return (
    <svg class="icon portrait" style={tint(outfit)} viewBox="0 0 48 48" aria-hidden="true">
      <path fill={bot ? '#b9c0c8' : '#f2b98a'} d={bot ? 'M13 22h22v18H13z' : 'M13 22h22v8q0 11-11 11T13 30z'} />
      <path fill="var(--rider)" d="M11 35q13 4 26 0-3 8-13 12-10-4-13-12z" />
      <path stroke-width="3.4" d="M19 29v1m10-1v1" />
      <path fill="var(--rider)" d={HAT_OUTLINES[outfit.hat]} />
    </svg>
  );
}
