import { shareOutCaps } from '../party/caps';
import { PARTY } from '../party/party';

export interface Reward {
  caps?: number;
  helles?: number;
  secret?: string;
  /** A title for the certificate. */
  honour?: string;
}

/** The numbers of a 40th birthday. For another age they keep their proportions. */
export const CAPS = shareOutCaps(
  {
    firstCap: 1,
    captive1: 3,
    captive2: 3,
    captive3: 4,
    smithServed: 2,
    bannerDone: 1,
    jugglerHelped: 1,
    gstanzlWon: 5,
    boarWon: 5,
    taiwan_dice_champion: 10,
    concertPlayed: 5,
  },
  PARTY.age,
);

/** Every fact that the story can record, with what it is worth. */
const TABLE = {
  burnt: {},
  bitten: {},
  firstCap: { caps: CAPS.firstCap },
  captive1: { caps: CAPS.captive1, helles: 1 },
  captive2: { caps: CAPS.captive2, helles: 1 },
  captive3: { caps: CAPS.captive3, helles: 1 },

  stein1: { helles: 1 },
  stein2: { helles: 1 },
  stein3: { helles: 1 },
  stein4: { helles: 1 },
  smithAsked: {},
  chopsticks: {},
  roll: {},
  chilled: {},
  smithServed: { caps: CAPS.smithServed },

  painterAsked: {},
  painting: {},
  gentian: {},
  bannerDone: { caps: CAPS.bannerDone },

  jugglerAsked: {},
  shredded: {},
  pretzel: {},
  feather: {},
  jugglerHelped: { caps: CAPS.jugglerHelped },

  bardMet: {},
  stringD: {},
  stringG: {},
  stringA: {},
  gstanzlWon: { caps: CAPS.gstanzlWon },
  boarWon: { caps: CAPS.boarWon },
  taiwan_dice_champion: { caps: CAPS.taiwan_dice_champion, honour: 'Würfel-Champion von Taiwan' },

  bridgerton: { secret: 'Bridgerton-Geflüster' },
  mirror: { secret: '{spirit}-Spiegel' },
  bunker: { secret: 'Party Bunker' },
  concertPlayed: { caps: CAPS.concertPlayed },

  clueCandle: {},
  cluePrints: {},
  clueBook: {},
  clueGarlic: {},
  misjudged: {},
  sleuth: { honour: 'Spürnase der Krone' },
} satisfies Record<string, Reward>;

export type Fact = keyof typeof TABLE;
export const REWARDS: Record<Fact, Reward> = TABLE;
