/** None is a colour that already means something: pickle green, dill gold, onion purple or sauce red. */
export const COLOURS = [
  { name: 'Blue', hex: '#2b7bea' },
  { name: 'Orange', hex: '#ff7a1a' },
  { name: 'White', hex: '#f6f1e7' },
  { name: 'Teal', hex: '#12c2b4' },
  { name: 'Black', hex: '#2e2a33' },
  { name: 'Pink', hex: '#ff8fb1' },
] as const;

/** No two riders wear the same, so that they differ by outline as well as by colour. */
export const HATS = ['stetson', 'sombrero', 'topHat', 'bowler', 'coonskin', 'bonnet'] as const;

/** Indexes into `HATS` and `COLOURS`. */
export interface Outfit {
  hat: number;
  colour: number;
}
