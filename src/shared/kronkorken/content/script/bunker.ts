import { ALL_STRINGS, remark, type Script, when } from './node';

export const BUNKER: Script = {
  'bunker.found': {
    says: ['*: Klopf, klopf. Die Dielen klappen auf, und Nebel quillt heraus: die Luke zum Party Bunker!'],
    next: 'bunker.arrival',
  },
  'bunker.arrival': { room: 'bunker', says: ['vampire: Heute nur Stammgäste. … Na gut, Euch gehört das Gebäude.'] },
  'devil.ready': when(
    ALL_STRINGS,
    'devil: Fürs Konzert hob i a bisserl Pyro bstellt. Nix Wuids. Ma siehgt’s hoid vom Mond aus.',
  ),
  'devil.burnt': when(
    ['burnt'],
    'devil: Nix für unguad wega da Burg. Do herunt is ois aus Stoa. I hob’s probiert.',
    'devil: {devil.quote}',
  ),
  'devil.hello': remark(
    'devil: Des Liadl laft seit 2009. Glei kimmt da Drop, {king}. I gspür’s!',
    'devil: {devil.quote}',
  ),
  'vampire.ready': when(
    ALL_STRINGS,
    'vampire: Ein Abendkonzert, wie rücksichtsvoll. Zwölftausend Hälse … Gäste. Zwölftausend Gäste.',
  ),
  'vampire.bitten': when(
    ['bitten'],
    'vampire: Abstand, bitte, der Knoblauch. Übrigens: Nach dem Biss durfte ich zwei Tage nicht fliegen.',
    'vampire: {vampire.quote}',
  ),
  'vampire.hello': remark(
    'vampire: Keine Fenster, kein Knoblauch, und keiner sieht gesünder aus als ich. Das Paradies.',
    'vampire: {vampire.quote}',
  ),
  'oracle.ready': when(
    ALL_STRINGS,
    'oracle: Der Kristall zeigt mir Lady Whistlebräu! Jemand, der dir nahesteht. Und der weiß, wo bei euch die Tesarolle liegt.',
    'king: Das könnte jeder sein.',
  ),
  'oracle.hello': remark(
    'oracle: Mein Kristallstab zeigt dein nächstes Jahrzehnt: Ich sehe Glück. Ich sehe Freunde. Ich sehe … einen Akku-Vertikutierer.',
    'king: Mit Fangkorb?',
    'oracle: Es hat schon begonnen. {oracle.quote}',
  ),
  'coffin.look': remark(
    'vampire: Finger weg, das ist mein Homeoffice.',
    'king: Ist das eine Sieben-Zonen-Matratze?',
    'vampire: Ab 400 merkt man den Rücken.',
  ),
  'chandelier.look': remark(
    '*: Halb Kronleuchter, halb Discokugel. Der Denkmalschutz war zur Prüfung da. Er tanzt dahinten.',
  ),
  'tempo.look': remark('*: Das ist keine Anzeige. Das ist die Verfassung.'),
  'speakers.look': { ...remark('king: WAS?', '*: Du hattest gar nichts gesagt.'), sound: 'thump' },
  'ravers.look': remark('*: „Wir wollten nur kurz die Jacken holen.“ Ihre Jacken sind inzwischen wieder modern.'),
};
