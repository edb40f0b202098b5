export interface Reward {
  caps?: number;
  helles?: number;
  /** Carried from now on, or until the fact named in `until`. */
  item?: { icon: string; name: string; until?: string };
  secret?: string;
  /** A title for the certificate. */
  honour?: string;
}

/** Every fact that the story can record, with what it is worth. The Kronkorken add up to 40. */
const TABLE = {
  burnt: {},
  bitten: {},
  firstCap: { caps: 1 },
  captive1: { caps: 3, helles: 1 },
  captive2: { caps: 3, helles: 1 },
  captive3: { caps: 4, helles: 1 },
  stein1: { helles: 1 },
  stein2: { helles: 1 },
  stein3: { helles: 1 },
  stein4: { helles: 1 },
  smithServed: { caps: 2 },
  painterAsked: {},
  gentian: { item: { icon: '💠', name: 'Enzian', until: 'bannerDone' } },
  bannerDone: { caps: 1 },
  jugglerHelped: { caps: 1 },
  bardMet: {},
  stringD: { item: { icon: '🔴', name: 'D-Saite' } },
  stringG: { item: { icon: '🟡', name: 'G-Saite' } },
  stringA: { item: { icon: '🔵', name: 'A-Saite' } },
  gstanzlWon: { caps: 5 },
  boarWon: { caps: 5 },
  taiwan_dice_champion: {
    caps: 10,
    item: { icon: '🍶', name: '58% Kinmen Gaoliang' },
    honour: 'Würfel-Champion von Taiwan',
  },
  bridgerton: { secret: 'Bridgerton-Geflüster' },
  mirror: { secret: 'Zuluman-Spiegel' },
  bunker: { secret: 'Party Bunker' },
  concertPlayed: { caps: 5 },
} satisfies Record<string, Reward>;

export type Fact = keyof typeof TABLE;
export const REWARDS: Record<Fact, Reward> = TABLE;

export const POINTS = { cap: 100, helles: 250, gstanzl: 1500, secret: 500 };

export const RANKS = [
  { from: 11_000, letter: 'S', grade: 'Legendär', title: 'Unsterblicher Großfürst des Basses' },
  { from: 9500, letter: 'A', grade: 'Erhaben', title: 'Meister-Brauer der königlichen Garde' },
  { from: 7500, letter: 'B', grade: 'Ritterlich', title: 'Ehren-Ritter der Hopfen-Manufaktur' },
  { from: 0, letter: 'C', grade: 'Trinkfest', title: 'Kneipen-Knappe im Ausnüchterungs-Dienst' },
] as const;

export const POSTSCRIPT =
  'Die Kronkorken habe ich geklaut. Irgendwie musste ich ihn ja aus der Burg kriegen, um die Überraschungsparty aufzubauen. Kein Wort zu Sascha! Deine Königin Verena';
