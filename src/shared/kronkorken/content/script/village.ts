import { CARRIES_PODIUM } from '../../party/party';
import { type Choice, remark, type Script, when } from './node';

/** The girls belong to the house party's hunter. Any other has dachshunds. */
const [PACK, TO_THE_PACK, SURRENDER] = CARRIES_PODIUM
  ? ['Dackel', 'Dackeln', 'schlaf ich freiwillig im Körbchen']
  : ['Mädels', 'Mädels', 'trag ich Glitzernagellack. Steht mir'];

const WITH_HUNTER: Choice[] = [
  ['🐗 Ich fordere dich heraus!', 'hunter.duel'],
  [`Wie geht’s deinen ${TO_THE_PACK}?`, 'hunter.girls'],
  ['Wo warst du gestern Nacht?', 'hunter.deed'],
];

/** The atelier and the market, but for their puzzles. */
export const VILLAGE: Script = {
  'cat.look': {
    ...remark('*: Das ist Günther, der königliche Kater. Früher blieb er bis mittags. Heute bleibt er drei Tage.'),
    sound: 'meow',
  },
  'mirror.known': when(['mirror'], 'spirit: {spirit.quote} Und jetzt geh mal aus dem Licht.'),
  'mirror.look': {
    ...remark('*: Ein goldener Spiegel. Tief im Glas räuspert sich jemand.'),
    choices: [
      ['Ist das ein graues Haar?', 'mirror.hair'],
      ['Spieglein, Spieglein an der Wand …', 'mirror.spirit'],
    ],
  },
  'mirror.hair': { says: ['*: Nein. Es sind elf.'] },
  'mirror.spirit': {
    says: [
      'king: … wer hat den tiefsten Bass im Land?',
      'spirit: {king:Herr König|Frau Königin}, Ihr wummert am tiefsten allhier. Doch Euer Schnarchen nach dem siebten Bier …',
      'spirit: … ist tausendmal tiefer als Ihr! {spirit} hat gesprochen. Und bitte nicht mehr mit Essigreiniger.',
    ],
    gives: ['mirror'],
  },
  'selfPortrait.look': remark(
    '*: „Stillleben mit Döner, halb fünf“.',
    'painter: Das Modell hat die Sitzung nicht überlebt.',
  ),
  'gallery.look': remark('painter: Nummer 1 bis 213. Die trocknen noch. Oder ich finde die Leiter nicht.'),
  'curtains.look': remark('*: Schwerer Samt, lichtdicht bis 14 Uhr. Die wichtigste Anschaffung deiner Amtszeit.'),
  'pots.look': { ...remark('*: Rosa, Gelb, Grün und Senf. Beim Senf ist es wirklich Senf.'), sound: 'splash' },
  'chaise.look': remark('*: Hier liest {partner} die Staatsakten. Band drei heißt „Der Herzog und ich“.'),
  'fireplace.look': remark('*: Hier heizt das Reich mit Beschwerden wegen Ruhestörung. Es war noch nie kalt.'),

  'hunter.beaten': {
    ...when(
      ['boarWon'],
      'hunter: … und dann, Leute, hab ich Majestät gewinnen lassen! Mit verbundenen Augen! Ah, servus {king}.',
    ),
    choices: WITH_HUNTER,
  },
  'hunter.hello': {
    ...remark(
      'hunter: … und der Keiler war SO groß, der hatte eine eigene Postleitzahl! Wer mich schlägt, kriegt {boarWon} Korken!',
    ),
    choices: WITH_HUNTER,
  },
  'hunter.girls': {
    says: [
      `hunter: Meine ${PACK}! Klüger als ich, schneller als ich, und ich darf trotzdem bei ihnen wohnen.`,
      `hunter: Drei Keiler hab ich niedergerungen. Aber wenn die mich anschauen, ${SURRENDER}.`,
    ],
  },
  'hunter.deed': {
    says: [
      'hunter: Im Wertstoffhof! Fünf Minuten vor Schluss! Mit GEMISCHTEM Müll! {hunter.quote}',
      '*: Ein Raunen geht über den Platz. {hunter} hat noch nie etwas getan, ohne davon zu erzählen.',
    ],
  },
  'hunter.duel': { says: ['hunter: Ha! Mein Gesicht ist ein Buch mit sieben Siegeln!'], starts: 'boar' },
  'hunter.rematch': { says: ['hunter: Egal wie’s ausging: In meiner Version kommen ein Drache und Applaus vor.'] },
  'hunter.revenge': {
    says: ['hunter: Woher hast du das gewusst? Ich hab doch gar nicht geraschelt! Da, deine Korken.'],
  },
  'hunter.won': {
    says: ["hunter: Sauber, du Wildsau! Nimm die Korken. Und {bard's} G-Saite, mit der hab ich Radi geschnitten."],
  },
  'hunter.lost': {
    says: [
      "hunter: Das erzähl ich noch meinen Enkeln! Zum Trost: {bard's} G-Saite. Die Korken gibt’s bei der Revanche.",
    ],
  },
  'steeple.look': {
    ...remark(
      '*: Sankt Subwoofer. Die Glocke schlägt nicht die Stunde, sondern den Takt. Seit {ageWord} Jahren weiß hier keiner, wie spät es ist.',
    ),
    sound: 'bell',
  },
  'fountain.look': {
    ...remark(
      '*: Der Wappenvogel von {place}. Taucht ab, wenn die Rechnung kommt, und woanders mit Frisur wieder auf.',
    ),
    sound: 'splash',
  },
  'boarFlag.look': remark('hunter: Das ist er! In Originalgröße! Also, von sehr weit weg.'),
  'stall.look': remark('*: „Nur Ausstellungsstücke, Majestät. Die essbaren hat {captive2} verbaut.“'),
  'shoppers.won': when(['jugglerHelped'], '*: „Seit die Sägen weg sind, hört man sich wieder reden.“ – „Ja. Schade.“'),
  'shoppers.look': remark('*: „Ist das nicht {king}?“ – „Nein. Auf den Münzen sieht {king:der|die} viel jünger aus.“'),
};
