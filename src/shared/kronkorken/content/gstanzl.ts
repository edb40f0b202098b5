/** Lutz's taunt, the retort whose last word rhymes with it, and a dud that only fits the subject. */
// biome-ignore format: one exchange a line
export const VERSES = [
  ['Da Sascha werd vierzge,\nde Haar wern scho grau!', 'Des is Silber, du Badgast,\nund des gfoit meiner Frau!', 'Des liegt bloß am Licht,\nund zwar an jedem.'],
  ['Früher host durchtanzt,\nheit schlafst um hoib zehn!', 'Dafür kann i am Sonntag\nno kerzengrad stehn!', 'Des stimmt überhaupt ned,\noft werd’s dreiviertel!'],
  ['Dei Kron sitzt so schiaf\nwia a Gamsbart im Wind!', 'Und du hockst im Zuber\nwia a runzligs Kind!', 'De Kron sitzt ganz grad,\nda Kopf is verzogn!'],
  ['Beim Bücken, Herr König,\nda kracht’s dir im Knie!', 'Des is mei Percussion,\nso an Groove host du nie!', 'I hab scho an Termin,\nim Herbst in zwoa Jahr!'],
  ['Dei Sonnenbrilln trogst du\nsogar in der Nacht!', 'Weil mi sonst dei Bauch blendt\nin käsweißer Pracht!', 'De hat hoid Gleitsicht,\naber sag’s bitte koam!'],
  ['Dei Techno macht bumm,\nund sonst macht er nix!', 'Mehr Text hat dei Gstanzl\ndoch aa ned, zefix!', 'Des is so ned richtig,\ner macht aa moi tss!'],
  ['Nach zwoa kloane Helle\nhost drei Tag an Kater!', 'Der is zahm und hoaßt Günther,\njetzt mach koa Theater!', 'Des war ned des Bier,\nda war a Brezn schlecht!'],
  ['Drei Schwestern host grettet\nund schnaufst wia a Stier!', 'Du kimmst scho ins Schwitzen\nbeim Griff nach’m Bier!', 'Du kimmst scho ins Schwitzen\nbeim Griff nach da Limo!'],
  ['Dei Sixpack von früher\nis heit a ganz Fass!', 'Des is Resonanzraum,\nden brauch i fürn Bass!', 'Des is Resonanzraum\nfür tiefe Frequenzen!'],
  ['Du redst auf der Party\nvom Bausparvertrag!', 'Und du von deim Badesalz,\nund des jeden Tag!', 'Bei drei Prozent Zinsen\nwerd ma wohl redn derfa!'],
  ['Dei Tanzstil schaut aus\nwia a Storch im Salat!', 'Des nennt ma Ballett, Lutz,\nglei kimmt da Spagat!', 'Der Storch is a Zugvogel\nund streng geschützt!'],
  ['Vierzg Kerzen am Kuacha,\nda kimmt d’Feuerwehr!', 'De löscht mit deim Zuber,\nund dann is er leer!', 'De san alle LED,\nwegen dem Flo!'],
  ['Du host deine Korken\nverlorn wia a Depp!', 'Und trotzdem versenk i\ndi locker im Rap!', 'De san ned verlorn,\nde san bloß woanders!'],
  ['Im Reich bist da König,\ndahoam bist da Knecht!', 'Bei so einer Königin\nis mir des ganz recht!', 'Da muass i erst fragn,\nwas i drauf sagn derf.'],
] as const;

export const GSTANZL_CHEERS = [
  'Holladiria, holladiro! Der Stammtisch klopft auf den Tisch.',
  'Treffer! Lutz schluckt Badewasser.',
  'Sitzt! Die Feder an Lutz’ Hut knickt ein.',
  'Die Stube tobt. Sogar die Quietscheente nickt.',
  'Versenkt! Von Lutz sieht man nur noch den Hut.',
];

export const GSTANZL_GROANS = [
  'Stille. Irgendwo wird ein Bier schal.',
  'Das reimt sich nicht mal mit drei Promille.',
  'Verena tut, als kenne sie dich nur beruflich.',
];
