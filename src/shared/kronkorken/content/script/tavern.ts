import { PARTY } from '../../party/party';
import { DARLING, SHADES } from '../address';
import { ALL_STRINGS, type Choice, remark, type Script, when } from './node';

const WITH_PARTNER: Choice[] = [
  ['Was liest du da eigentlich?', 'partner.book', ['!bridgerton']],
  ['Wo warst du gestern Nacht?', 'partner.alibi'],
  ['Ich ermittle weiter.', 'partner.bye'],
];
const WITH_RHYMER: Choice[] = [
  ['🎤 Zieh blank! Also: verbal.', 'rhymer.duel'],
  ['Wo warst du gestern Nacht?', 'rhymer.bath'],
];
const WITH_BARKEEP: Choice[] = [
  ['🍺 Lass mich an den Hahn.', 'taps.free', ['!stein4']],
  ['Hast du Lady Whistlebräu gesehen?', 'barkeep.witness'],
  ['Was gibt’s Neues?', 'barkeep.gossip'],
];

/** The host's own stories about the guest of honour. */
const GOSSIP = PARTY.lines.map((_, index) => `*: Am Stammtisch erzählt man sich: „{line${index}}“` as const);

export const TAVERN: Script = {
  'partner.shredded': {
    ...when(
      ['shredded', '!jugglerHelped'],
      'partner: Ist das dein Nachthemd? Nein, sag nichts. Ich will den Tag in guter Erinnerung behalten.',
    ),
    choices: WITH_PARTNER,
  },
  'partner.ready': {
    ...when(
      ALL_STRINGS,
      'partner: Alle drei Saiten! Dann ab zu {bard}. Aber geh langsam, die Torte … die Tortur war ja anstrengend.',
    ),
    choices: WITH_PARTNER,
  },
  'partner.hello': {
    ...remark(`partner: Schon {caps} Korken? Das geht ja erschreckend schnell. Ich meine: Prost, ${DARLING}!`),
    choices: WITH_PARTNER,
  },
  'partner.alibi': { says: ['partner: Beim Regieren. Irgendwer muss ja. Mein Wahlspruch: „{partner.quote}“'] },
  'partner.bye': { says: ['partner: Tu das. Überall, nur nicht im Thronsaal. Da ist … frisch gewischt.'] },
  'partner.book': {
    says: ['partner: Staatsakten. Es geht um einen Herzog, einen Ball und sehr viele Blicke. Nichts für dich.'],
    choices: [
      ['Ach so, Steuerrecht.', 'partner.bye'],
      ['„Ich brenne für dich“, {partner:Mylord|Mylady}.', 'partner.bridgerton'],
    ],
  },
  'partner.bridgerton': {
    says: [
      'partner: Das ist aus Bridgerton! Du hast gesagt, du schläfst dabei immer!',
      `king: Wozu, glaubst du, trage ich beim Fernsehen ${SHADES ? 'Sonnenbrille' : 'die Krone so tief'}? Bei Staffel zwei habe ich geweint.`,
      'partner: Verehrteste Leserschaft: Der Diamant der Saison ist {ageWord} und riecht nach Hopfen.',
    ],
    gives: ['bridgerton'],
  },

  'rhymer.beaten': {
    ...when(
      ['gstanzlWon'],
      'rhymer: Seit deinem letzten Reim blubbert der Zuber von allein. Vor Ehrfurcht. Hoffe ich.',
    ),
    choices: WITH_RHYMER,
  },
  'rhymer.hello': {
    ...remark(
      'rhymer: Vorwärts {rhymer}, rückwärts {rhymerBackwards}, und in beide Richtungen ungeschlagen!',
      'rhymer: Ich sitze auf {gstanzlWon} Korken. Du kannst danach tauchen oder mich im Gstanzl-Fechten schlagen.',
    ),
    choices: WITH_RHYMER,
  },
  'rhymer.bath': {
    says: ['rhymer: Im Zuber, seit deinem letzten Runden. Ich war seit Jahren nirgends trocken. {rhymer.quote}'],
  },
  'rhymer.duel': { says: ['rhymer: Holladiria! Zieh dich warm an. Ich hab’s nicht getan.'], starts: 'gstanzl' },
  'rhymer.rematch': {
    says: ['rhymer: Schön war’s! Komm wieder, wenn dir was einfällt. Ich lauf nicht weg, ich weich nur auf.'],
  },
  'rhymer.revenge': {
    gag: 'dive',
    says: ['rhymer: Du hast heimlich geübt! Da, deine Korken. Frag nicht, wo genau sie lagen.'],
  },
  'rhymer.won': {
    gag: 'dive',
    says: [
      "rhymer: Versenkt, im eigenen Zuber! Die Korken sind dein. Und {bard's} D-Saite, da hing mein Stöpsel dran.",
    ],
  },
  'rhymer.lost': {
    says: [
      "rhymer: Tapfer gejodelt! {bard's} D-Saite kriegst du trotzdem. Für die Korken musst du mich schon schlagen.",
    ],
  },

  'barkeep.chilled': {
    ...when(
      ['chilled'],
      'barkeep: Du hast Leberkäs in mein Bier getan. Ich bin entsetzt. Ab morgen steht es auf der Karte.',
    ),
    choices: WITH_BARKEEP,
  },
  'barkeep.dry': {
    ...when(
      ['stein4'],
      'barkeep: Vier Helle, alle am Eichstrich. Wenn das mit dem Regieren nichts wird: Ich suche wen für samstags.',
    ),
    choices: WITH_BARKEEP,
  },
  'barkeep.hello': {
    ...remark('barkeep: Vier Krüge stehen für dich bereit. Zapfen musst du selbst, ich hab einen Zapfarm.'),
    choices: WITH_BARKEEP,
  },
  'barkeep.witness': {
    says: [
      'barkeep: Nur die Maske. Hat eine Lokalrunde geschmissen und auf deinen Deckel schreiben lassen. Macht 38 Taler.',
    ],
  },
  'barkeep.gossip': { says: ['barkeep: Der Kühlschrank ist hin. Sonst gilt wie immer: {barkeep.quote}'] },
  'barkeep.praise': {
    says: [
      'barkeep: Vier Krüge, vier Kronen! So schön hat hier noch niemand gezapft. Ich muss kurz in den Keller, weinen.',
    ],
  },
  'taps.dry': when(['stein4'], '*: Das Messing glänzt. Der Rest vom Fass ist für die Krönung reserviert.'),
  'taps.free': { ...remark('barkeep: Krug schräg, Herz gerade. Auf geht’s!'), starts: 'pour' },

  'subwoofer.known': {
    ...when(['bunker'], '*: Das Bassfass wummert im Duett mit dem Keller. Die Statik hat innerlich gekündigt.'),
    sound: 'thump',
  },
  'subwoofer.look': {
    ...remark(
      '*: Eiche, 18 Zoll, goldene Staubkappe. Im Abgang Noten von Vanille und 30 Hertz.',
      'king: Seltsam. Die Dielen vor der Theke wummern auch. Klopf, klopf: immer zwei Schläge.',
    ),
    sound: 'thump',
  },
  'regulars.impressed': when(
    ['gstanzlWon'],
    '*: Der Stammtisch hat dein Gstanzl gehört. Einer nickt. Es ist der größte Gefühlsausbruch seit 1974.',
    ...GOSSIP,
  ),
  'regulars.look': remark('*: „Ja mei.“ – „Scho.“ – „Huift ja nix.“ Du willst die Debatte nicht stören.', ...GOSSIP),
  'antlers.look': remark('*: Ein kapitaler Wolpertinger, erlegt von {hunter}. Hinten klebt noch das Preisschild.'),
  'duck.look': { ...remark('rhymer: Finger weg von meinem Ghostwriter!'), sound: 'squeak' },
  'window.look': remark('*: Draußen ist Tageslicht. Die Gäste haben gebeten, das nicht herumzuerzählen.'),
  'candles.look': remark('*: Die Lichtanlage. Für den Strobo-Effekt blinzeln alle gleichzeitig.'),
  'bottles.look': {
    ...remark('*: Obstler, Bärwurz, Blutwurz und eine Flasche, auf der nur „Nein“ steht.'),
    sound: 'rattle',
  },
  'anvil.look': { ...remark('smith: Vorsicht, der ist gestimmt. Auf Kammerton Aua.'), sound: 'bell' },
  'cardTable.look': remark('*: Schafkopf zu zweit. Beide warten seit Ostern darauf, dass jemand rauskommt.'),
  'couple.look': remark('*: Erstes Date. Sie hat seine Brezn gegessen, er hat nichts gesagt. Das wird was Ernstes.'),
  'casks.look': remark('*: Die eiserne Reserve des Reiches. Reicht im Ernstfall bis Donnerstag.'),
};
