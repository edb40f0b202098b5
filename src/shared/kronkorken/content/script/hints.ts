import type { Script } from './node';

/** The first hint whose condition holds is given. None may lead to a secret. */
export const HINTS: Script = {
  'hint.concert': {
    opens: [
      'stringD',
      'stringG',
      'stringA',
      'gstanzlWon',
      'boarWon',
      'taiwan_dice_champion',
      'smithServed',
      'bannerDone',
      'jugglerHelped',
    ],
    says: ['*: Das Dorf ist abgegrast. Bring Hansi im Hinterland seine drei Saiten, dann beginnt das Konzert.'],
  },
  'hint.extras': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: [
      '*: Du hast alle Saiten: Hansi wartet im Hinterland. Wer noch ein goldenes Namensschild trägt, hat vorher Kronkorken oder ein Helles für dich.',
    ],
  },
  'hint.bard': {
    opens: ['!bardMet'],
    says: ['*: Sprich mit Hansi. Er steht im Hinterland, oben am Bergpfad (Reiter „Alm“).'],
  },
  'hint.rhymer': {
    opens: ['!stringD'],
    says: ['*: Die D-Saite hat Lutz, im Zuber auf der Galerie der Gaststube. Ein Duell genügt, auch ein verlorenes.'],
  },
  'hint.hunter': {
    opens: ['!stringG'],
    says: ['*: Die G-Saite hat NAT, auf der Bühne am Marktplatz. Fordere ihn heraus.'],
  },
  'hint.elder': {
    opens: [],
    says: ['*: Die A-Saite hat Papa Markus. Folge im Hinterland dem Wegweiser „Hinter den Bergen“.'],
  },
};
