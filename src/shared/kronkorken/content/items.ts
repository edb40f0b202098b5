import type { Fact } from './rewards';

export interface Item {
  name: string;
  /** Read while it is in hand. */
  remark: string;
  /** Carried once any of these has happened, and until any of those has. */
  from: readonly Fact[];
  until?: readonly Fact[];
}

/** In the order of the bag. */
// biome-ignore format: one item a line
const TABLE = {
  note: { name: 'Steckbrief', remark: 'Verdächtige und Spuren.', from: ['firstCap'] },
  pretzel: { name: 'Brezn', remark: 'Von vorgestern. Krümelt stark.', from: ['pretzel'], until: ['feather', 'jugglerHelped'] },
  feather: { name: 'Feder', remark: 'Lang, weich und sehr kitzlig.', from: ['feather'], until: ['jugglerHelped'] },
  painting: { name: 'Gemälde', remark: 'Ein Berg, den es nicht gibt.', from: ['painting'], until: ['gentian'] },
  gentian: { name: 'Enzian', remark: 'Blau, blau, blau.', from: ['gentian'], until: ['bannerDone'] },
  chopsticks: { name: 'Stäbchen', remark: 'Edelstahl, extra lang.', from: ['chopsticks'], until: ['roll', 'smithServed'] },
  roll: { name: 'Leberkässemmel', remark: 'Außen Kohle, innen Permafrost.', from: ['roll'], until: ['chilled', 'smithServed'] },
  beer: { name: 'Helles', remark: 'Selbst gezapft und handwarm.', from: ['stein1'], until: ['chilled', 'smithServed'] },
  coldBeer: { name: 'Eiskaltes Helles', remark: 'Mit Einlage.', from: ['chilled'], until: ['smithServed'] },
  strings: { name: 'Lautensaiten', remark: '{strings} von 3, für {bard}.', from: ['stringD', 'stringG', 'stringA'] },
  gaoliang: { name: '58% Kinmen Gaoliang', remark: 'Auch als Abbeizer zugelassen.', from: ['taiwan_dice_champion'] },
} satisfies Record<string, Item>;

export type ItemId = keyof typeof TABLE;
export const ITEMS: Record<ItemId, Item> = TABLE;
