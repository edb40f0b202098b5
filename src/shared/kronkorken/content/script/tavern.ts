import type { Choice, Script } from './node';

const WITH_VERENA: Choice[] = [
  ['Was liest du da eigentlich?', 'partner.book', ['!bridgerton']],
  ['Warum hast du Konfetti im Haar?', 'partner.confetti'],
  ['Ich ermittle weiter.', 'partner.bye'],
];
const WITH_LUTZ: Choice[] = [
  ['🎤 Zieh blank! Also: verbal.', 'rhymer.duel'],
  ['Seit wann sitzt du da drin?', 'rhymer.bath'],
];

export const TAVERN: Script = {
  'partner.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['partner: Alle drei Saiten! Dann ab zu Hansi. Aber geh langsam, die Torte … die Tortur war ja anstrengend.'],
    choices: WITH_VERENA,
  },
  'partner.hello': {
    opens: [],
    says: ['partner: Schon {caps} Korken? Das geht ja erschreckend schnell. Ich meine: Prost, mein Held!'],
    choices: WITH_VERENA,
  },
  'partner.confetti': { says: ['partner: Das sind Schuppen. Adelige Schuppen. Die sind bunt.'] },
  'partner.bye': { says: ['partner: Tu das. Überall, nur nicht im Thronsaal. Da ist … frisch gewischt.'] },
  'partner.book': {
    says: ['partner: Staatsakten. Es geht um einen Herzog, einen Ball und sehr viele Blicke. Nichts für dich.'],
    choices: [
      ['Ach so, Steuerrecht.', 'partner.bye'],
      ['„Ich brenne für dich“, Mylady.', 'partner.bridgerton'],
    ],
  },
  'partner.bridgerton': {
    says: [
      'partner: Das ist aus Bridgerton! Du hast gesagt, du schläfst dabei immer!',
      'king: Wozu, glaubst du, trage ich abends Sonnenbrille? Bei Staffel zwei habe ich geweint.',
      'partner: Verehrteste Leserschaft: Der Diamant der Saison ist vierzig und riecht nach Hopfen.',
    ],
    gives: ['bridgerton'],
  },

  'rhymer.beaten': {
    opens: ['gstanzlWon'],
    says: ['rhymer: Seit deinem letzten Reim blubbert der Zuber von allein. Vor Ehrfurcht. Hoffe ich.'],
    choices: WITH_LUTZ,
  },
  'rhymer.hello': {
    opens: [],
    says: [
      'rhymer: Vorwärts Lutz, rückwärts ZTUL, und in beide Richtungen ungeschlagen!',
      'rhymer: Fünf Korken liegen bei mir im Zuber. Du kannst danach tauchen oder mich im Gstanzl-Fechten schlagen.',
    ],
    choices: WITH_LUTZ,
  },
  'rhymer.bath': { says: ['rhymer: Seit deinem Dreißigsten. Super Party übrigens. Ist noch Nudelsalat da?'] },
  'rhymer.duel': { says: ['rhymer: Holladiria! Mach dich nass, ich bin’s schon.'], starts: 'gstanzl' },
  'rhymer.rematch': {
    says: ['rhymer: Schee war’s! Komm wieder, wenn dir was einfällt. Ich lauf nicht weg, ich weich nur auf.'],
  },
  'rhymer.revenge': { says: ['rhymer: Du hast heimlich geübt! Da, fünf Korken. Frag nicht, wo genau sie lagen.'] },
  'rhymer.won': {
    says: [
      'rhymer: Nass gemacht, im eigenen Zuber! Die Korken sind dein. Und Hansis D-Saite, da hing mein Stöpsel dran.',
    ],
  },
  'rhymer.lost': {
    says: ['rhymer: Tapfer gejodelt! Hansis D-Saite kriegst du trotzdem. Für die Korken musst du mich schon schlagen.'],
  },

  'barkeep.dry': {
    opens: ['stein4'],
    says: [
      'barkeep: Vier Helle, eins pro Jahrzehnt, alle am Eichstrich. Wenn das mit dem Regieren nichts wird: Ich suche wen für samstags.',
    ],
  },
  'barkeep.hello': {
    opens: [],
    says: [
      'barkeep: Vier Krüge stehen für dich bereit, einer pro Jahrzehnt. Zapfen musst du selbst, ich hab Zapfhahn-Arm.',
    ],
    choices: [
      ['🍺 Lass mich an den Hahn.', 'taps.free'],
      ['Hast du die Diebin gesehen?', 'barkeep.witness'],
    ],
  },
  'barkeep.witness': {
    says: ['barkeep: Nur kurz. Sie hat gesagt: „Schreib’s bei meinem Mann auf den Deckel.“ Macht übrigens 38 Taler.'],
  },
  'barkeep.praise': {
    says: [
      'barkeep: Vier Krüge, vier Kronen! So schön hat hier noch keiner gezapft. Ich muss kurz in den Keller, weinen.',
    ],
  },
  'taps.dry': { opens: ['stein4'], says: ['*: Das Messing glänzt. Der Rest vom Fass ist für die Krönung reserviert.'] },
  'taps.free': { opens: [], says: ['barkeep: Krug schräg, Herz gerade. Auf geht’s!'], starts: 'pour' },

  'smith.served': {
    opens: ['smithServed'],
    says: ['smith: 135 Schläge pro Minute. Die Leute glauben, das ist der DJ. Das bin seit Jahren ich.'],
  },
  'smith.beer': {
    opens: ['stein1'],
    says: [
      'smith: Ist das frisch gezapft? Nur ein Schluck … Aaah. Es zischt bis in die Stiefel.',
      'smith: Hier, zwei von den heiligen. Hab sie ausgebeult. Wer macht denn Flaschen mit dem Zepter auf?',
    ],
    gives: ['smithServed'],
  },
  'smith.hello': {
    opens: [],
    says: [
      'smith: 21 Zacken hat ein Kronkorken. Deine Krone hat fünf. Ich sag’s nur.',
      'smith: Zwei von deinen liegen auf meinem Amboss. Bring mir ein selbst gezapftes Helles, ich verdampfe hier.',
    ],
  },

  'subwoofer.known': {
    opens: ['bunker'],
    says: ['*: Das Bassfass wummert im Duett mit dem Keller. Die Statik hat innerlich gekündigt.'],
  },
  'subwoofer.look': {
    opens: [],
    says: [
      '*: Eiche, 18 Zoll, goldene Staubkappe. Im Abgang Noten von Vanille und 40 Hertz.',
      'king: Seltsam. Die Dielen vor der Theke wummern auch. Klopf, klopf: immer zwei Schläge.',
    ],
  },
  'regulars.impressed': {
    opens: ['gstanzlWon'],
    says: ['*: Der Stammtisch hat dein Gstanzl gehört. Einer nickt. Es ist der größte Gefühlsausbruch seit 1974.'],
  },
  'regulars.look': {
    opens: [],
    says: ['*: „Ja mei.“ – „Scho.“ – „Hilft ja nix.“ Du willst die Debatte nicht stören.'],
  },
  'antlers.look': {
    opens: [],
    says: ['*: Ein kapitaler Wolpertinger, erlegt von NAT. Hinten klebt noch das Preisschild.'],
  },
  'forge.look': { opens: [], says: ['*: 1.200 Grad. Ganz hinten liegt eine Leberkässemmel. Innen ist sie noch kalt.'] },
};
