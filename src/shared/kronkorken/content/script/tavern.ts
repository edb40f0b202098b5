import type { Choice, Script } from './node';

const WITH_VERENA: Choice[] = [
  ['Was liest du da eigentlich?', 'verena.book', ['!bridgerton']],
  ['Warum hast du Konfetti im Haar?', 'verena.confetti'],
  ['Ich ermittle weiter.', 'verena.bye'],
];
const WITH_LUTZ: Choice[] = [
  ['🎤 Zieh blank! Also: verbal.', 'lutz.duel'],
  ['Seit wann sitzt du da drin?', 'lutz.bath'],
];

export const TAVERN: Script = {
  'verena.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['verena: Alle drei Saiten! Dann ab zu Hansi. Aber geh langsam, die Torte … die Tortur war ja anstrengend.'],
    choices: WITH_VERENA,
  },
  'verena.hello': {
    opens: [],
    says: ['verena: Schon {caps} Korken? Das geht ja erschreckend schnell. Ich meine: Prost, mein Held!'],
    choices: WITH_VERENA,
  },
  'verena.confetti': { says: ['verena: Das sind Schuppen. Adelige Schuppen. Die sind bunt.'] },
  'verena.bye': { says: ['verena: Tu das. Überall, nur nicht im Thronsaal. Da ist … frisch gewischt.'] },
  'verena.book': {
    says: ['verena: Staatsakten. Es geht um einen Herzog, einen Ball und sehr viele Blicke. Nichts für dich.'],
    choices: [
      ['Ach so, Steuerrecht.', 'verena.bye'],
      ['„Ich brenne für dich“, Mylady.', 'verena.bridgerton'],
    ],
  },
  'verena.bridgerton': {
    says: [
      'verena: Das ist aus Bridgerton! Du hast gesagt, du schläfst dabei immer!',
      'sascha: Wozu, glaubst du, trage ich abends Sonnenbrille? Bei Staffel zwei habe ich geweint.',
      'verena: Verehrteste Leserschaft: Der Diamant der Saison ist vierzig und riecht nach Hopfen.',
    ],
    gives: ['bridgerton'],
  },

  'lutz.beaten': {
    opens: ['gstanzlWon'],
    says: ['lutz: Seit deinem letzten Reim blubbert der Zuber von allein. Vor Ehrfurcht. Hoffe ich.'],
    choices: WITH_LUTZ,
  },
  'lutz.hello': {
    opens: [],
    says: [
      'lutz: Vorwärts Lutz, rückwärts ZTUL, und in beide Richtungen ungeschlagen!',
      'lutz: Fünf Korken liegen bei mir im Zuber. Du kannst danach tauchen oder mich im Gstanzl-Fechten schlagen.',
    ],
    choices: WITH_LUTZ,
  },
  'lutz.bath': { says: ['lutz: Seit deinem Dreißigsten. Super Party übrigens. Ist noch Nudelsalat da?'] },
  'lutz.duel': { says: ['lutz: Holladiria! Mach dich nass, ich bin’s schon.'], starts: 'gstanzl' },
  'lutz.rematch': {
    says: ['lutz: Schee war’s! Komm wieder, wenn dir was einfällt. Ich lauf nicht weg, ich weich nur auf.'],
  },
  'lutz.revenge': { says: ['lutz: Du hast heimlich geübt! Da, fünf Korken. Frag nicht, wo genau sie lagen.'] },
  'lutz.won': {
    says: [
      'lutz: Nass gemacht, im eigenen Zuber! Die Korken sind dein. Und Hansis D-Saite, da hing mein Stöpsel dran.',
    ],
  },
  'lutz.lost': {
    says: ['lutz: Tapfer gejodelt! Hansis D-Saite kriegst du trotzdem. Für die Korken musst du mich schon schlagen.'],
  },

  'moritz.dry': {
    opens: ['stein4'],
    says: [
      'moritz: Vier Helle, eins pro Jahrzehnt, alle am Eichstrich. Wenn das mit dem Regieren nichts wird: Ich suche wen für samstags.',
    ],
  },
  'moritz.hello': {
    opens: [],
    says: [
      'moritz: Vier Krüge stehen für dich bereit, einer pro Jahrzehnt. Zapfen musst du selbst, ich hab Zapfhahn-Arm.',
    ],
    choices: [
      ['🍺 Lass mich an den Hahn.', 'taps.free'],
      ['Hast du die Diebin gesehen?', 'moritz.witness'],
    ],
  },
  'moritz.witness': {
    says: ['moritz: Nur kurz. Sie hat gesagt: „Schreib’s bei meinem Mann auf den Deckel.“ Macht übrigens 38 Taler.'],
  },
  'moritz.praise': {
    says: [
      'moritz: Vier Krüge, vier Kronen! So schön hat hier noch keiner gezapft. Ich muss kurz in den Keller, weinen.',
    ],
  },
  'taps.dry': { opens: ['stein4'], says: ['*: Das Messing glänzt. Der Rest vom Fass ist für die Krönung reserviert.'] },
  'taps.free': { opens: [], says: ['moritz: Krug schräg, Herz gerade. Auf geht’s!'], starts: 'pour' },

  'armend.served': {
    opens: ['armendServed'],
    says: ['armend: 135 Schläge pro Minute. Die Leute glauben, das ist der DJ. Das bin seit Jahren ich.'],
  },
  'armend.beer': {
    opens: ['stein1'],
    says: [
      'armend: Ist das frisch gezapft? Nur ein Schluck … Aaah. Es zischt bis in die Stiefel.',
      'armend: Hier, zwei von den heiligen. Hab sie ausgebeult. Wer macht denn Flaschen mit dem Zepter auf?',
    ],
    gives: ['armendServed'],
  },
  'armend.hello': {
    opens: [],
    says: [
      'armend: 21 Zacken hat ein Kronkorken. Deine Krone hat fünf. Ich sag’s nur.',
      'armend: Zwei von deinen liegen auf meinem Amboss. Bring mir ein selbst gezapftes Helles, ich verdampfe hier.',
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
      'sascha: Seltsam. Die Dielen vor der Theke wummern auch. Klopf, klopf: immer zwei Schläge.',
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
