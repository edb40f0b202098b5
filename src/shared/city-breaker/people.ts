/** What a leader brings to the raids that he or she leads, and where it comes from. */
export const TRAITS = {
  hawk: { name: 'Hawk-eyed', effect: 'bombs fall closer', past: 'Surveyed railways before the war.' },
  owl: { name: 'Night owl', effect: 'aims far better in the dark', past: 'Flew the night mail for six years.' },
  fox: { name: 'Wary', effect: 'fewer losses, looser aim', past: 'Walked home once, from behind the lines.' },
  shepherd: { name: 'Steady', effect: 'crews tire less', past: 'Taught half of these crews to fly.' },
  witness: { name: 'Witness', effect: 'photographs under any cloud', past: 'Has an aunt in Hafenstadt, and looks.' },
};
export type Trait = keyof typeof TRAITS;
