import { personOf } from '../../party/party';
import { CHILD, PARENT } from '../address';
import { ALL_STRINGS, type Choice, remark, type Script, when } from './node';

const WITH_ELDER: Choice[] = [
  ['🎲 Her mit dem Becher!', 'elder.duel'],
  [`${PARENT}, warum liegt Taiwan hinter der Alm?`, 'elder.taiwan'],
];
const OUTLOOK =
  personOf('elder').look?.hair === 'bald' && !personOf('king').female
    ? 'Schau auf meinen Kopf. Das ist keine Glatze, das ist deine Zukunft.'
    : 'Ab jetzt zählt man nicht mehr die Jahre, sondern die Ersatzteile.';

/** The hinterland and the street behind the mountains. */
export const OUTSKIRTS: Script = {
  'bard.ready': {
    opens: ALL_STRINGS,
    says: [
      'bard: D, G und A! Mehr Akkorde hat noch kein Welthit gebraucht. Und du spielst, ich muss beim Singen weinen.',
      '*: Du hast {caps} von {capsBeforeConcert} Kronkorken, die es vor dem Konzert gibt, und {clues} von 4 Spuren. Danach führt kein Weg zurück ins Dorf.',
    ],
    choices: [
      ['🎸 Auf die Bühne!', 'concert.start'],
      ['Ich hab im Dorf noch was zu erledigen.', 'bard.waits'],
    ],
  },
  'bard.waits': { says: ['bard: Kein Stress. Ich fahr mit der Stammstrecke, die kommt eh nicht.'] },
  'bard.waiting': when(
    ['bardMet'],
    'bard: {rhymer}, {hunter} und {elder} hatten die Saiten. Ich übe solange Münchanisch: „Neun Taler? Für a Hoibe? Passt.“',
    'bard: {bard.quote}',
  ),
  'bard.hello': {
    opens: [],
    says: [
      'bard: Leb wohl, {king}, ich zieh nach Münchanien! Elf Quadratmeter Kerker, 1.900 Taler kalt. Ein Glücksgriff.',
      'bard: Ich gäb ja ein Abschiedskonzert. Aber ich hab meine drei Saiten verzockt: an {rhymer}, an {hunter} und an {elder}.',
      'king: Ich hol sie zurück. In meinem Reich geht keiner leise.',
    ],
    gives: ['bardMet'],
  },
  'hut.look': remark('*: An der Tür hängt ein Zettel: „Auf der Alm, da gibt’s koa Sünd. Und koa Kartenzahlung.“'),
  'cow.look': {
    ...remark('*: Die Kuh käut mit exakt 135 BPM wieder. Ihre Milch kommt schon als Butter raus.'),
    sound: 'moo',
  },
  'summit.look': { ...remark('hiker: War ich schon. Zweimal, aus Versehen. Reden wir nicht drüber.'), sound: 'yodel' },
  'cableCar.look': remark('*: Die Bierseilbahn. Volle Fässer fahren rauf, singende Wanderer kommen runter.'),
  'milestone.look': remark('*: Münchanien, 60 Kilometer. Darunter klein: „Ab hier kostet Schauen 4 Taler.“'),
  'marmot.look': { ...remark('*: Es grüßt. Täglich.'), sound: 'whistle' },
  'pond.look': {
    ...remark('*: Vier Grad. Am Grund liegt ein Kasten Bier, den seit Jahren jemand „gleich holt“.'),
    sound: 'splash',
  },

  'elder.beaten': {
    ...when(
      ['taiwan_dice_champion'],
      'elder: Du lügst mir ins Gesicht, ohne zu blinzeln. Ich war noch nie so stolz. {elder.quote}',
    ),
    choices: WITH_ELDER,
  },
  'elder.hello': {
    ...remark(
      `elder: Nǐ hǎo, ${CHILD}! {AgeWord}, hm? ${OUTLOOK}`,
      'elder: Es geht um {taiwan_dice_champion} Korken. Wir spielen Chui Niu: „die Kuh aufblasen“. Wer verliert, trinkt Gaoliang.',
    ),
    choices: WITH_ELDER,
  },
  'elder.taiwan': {
    says: [
      'elder: Ich bin auf Geschäftsreise einmal falsch abgebogen. Das Essen war gut, da hab ich die Straße mitgenommen.',
    ],
  },
  'elder.duel': {
    says: ['elder: Ich wusste immer, wann du flunkerst. „Nur ein Radler“, weißt du noch? Setz dich.'],
    starts: 'dice',
  },
  'elder.rematch': {
    says: [`elder: Gutes Spiel, ${CHILD}. Mein Becher steht immer für dich bereit. Iss was, du schielst.`],
  },
  'elder.revenge': {
    says: ['elder: Hinfallen, aufstehen, besser lügen. So hab ich’s dir beigebracht. Korken und Flasche sind dein!'],
  },
  'elder.won': {
    says: [
      "elder: Gānbēi, Champion! Die Korken, die Flasche und {bard's} A-Saite. Den Gaoliang nicht neben {devil} abstellen.",
    ],
  },
  'elder.lost': {
    says: [
      `elder: Atmen, ${CHILD}. Das Sehen kommt gleich wieder. {bard's} A-Saite schenk ich dir, die Korken musst du gewinnen.`,
    ],
  },
  'traders.impressed': when(
    ['taiwan_dice_champion'],
    '*: Frau Lin und Herr Chen überreichen dir ihre Visitenkarten. Du leitest jetzt offenbar das Europageschäft.',
  ),
  'traders.look': remark(
    '*: Frau Lin und Herr Chen wollten 1998 nur kurz einen Vertrag unterschreiben. Herr Chen flüstert: „{elder:Er|Sie} blufft gern beim ersten Gebot.“',
  ),
  'accountant.look': remark(
    '*: Herr Wu führt die Spesenabrechnung. Dieser Abend läuft seit 1998 als „kurzes Arbeitsessen“.',
  ),
  'ducks.look': {
    ...remark('*: Vier Enten, außen knusprig. Der Vogel auf deinem Wappen schaut betreten weg.'),
    sound: 'squeak',
  },
  'scooter.look': { ...remark('*: Zugelassen für zwei Personen oder eine Familie mit Kühlschrank.'), sound: 'saw' },
  'neon.look': remark('*: 吹牛: „angeben“, wörtlich „die Kuh aufblasen“. Die Kuh von nebenan hat Einspruch eingelegt.'),
  'lanterns.look': remark(
    '*: Für jeden, der gegen {elder} verloren hat, wird ein Lampion aufgehängt. Es wird Schnur nachbestellt.',
  ),
  'wok.look': {
    ...remark('*: Heute: Schweinsbraten süßsauer mit Stäbchenknödel. Die Völkerverständigung brutzelt.'),
    sound: 'blaze',
  },
  'diners.look': remark(
    '*: Die beiden suchen seit einer Stunde den Ausgang zur U-Bahn. Du bringst es nicht übers Herz.',
  ),
};
