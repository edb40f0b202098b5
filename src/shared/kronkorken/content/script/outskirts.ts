import type { Choice, Script } from './node';

const WITH_MARKUS: Choice[] = [
  ['🎲 Her mit dem Becher!', 'elder.duel'],
  ['Papa, warum liegt Taiwan hinter der Alm?', 'elder.taiwan'],
];

/** The hinterland, the street behind the mountains and the bunker. */
export const OUTSKIRTS: Script = {
  'hiker.later': {
    opens: ['gentian'],
    says: [
      'hiker: Hinter den Bergen riecht es nach Knoblauch und Neonröhre. Nur zehn Minuten! Also, meine zehn Minuten.',
    ],
  },
  'hiker.gentian': {
    opens: ['painterAsked'],
    says: [
      'hiker: Enzian für Amy? Steht unter Naturschutz. Wächst auch nur ganz oben am Gipfel. Moment.',
      '*: Ein Windstoß. Vier Sekunden vergehen.',
      'hiker: So. Ist einer Gams aus dem Maul gefallen, also legal. Schönen Gruß!',
    ],
    gives: ['gentian'],
  },
  'hiker.hello': {
    opens: [],
    says: [
      'hiker: Servus! Ich dreh nur die kleine Runde: drei Gipfel, dann Frühstück. Kommst mit?',
      'king: Ich hatte heute schon Treppe.',
      'hiker: Schau mal bei Amy im Nebenraum vorbei. Die sucht was, das nur ich besorgen kann.',
    ],
  },
  'bard.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: [
      'bard: D, G und A! Mehr Akkorde hat noch kein Welthit gebraucht. Und du spielst, ich muss beim Singen weinen.',
      '*: Du hast {caps} von 35 Kronkorken, die es vor dem Konzert gibt. Danach führt kein Weg zurück ins Dorf.',
    ],
    choices: [
      ['🎸 Auf die Bühne!', 'concert.start'],
      ['Ich hab im Dorf noch was zu erledigen.', 'bard.waits'],
    ],
  },
  'bard.waits': { says: ['bard: Kein Stress. Ich fahr mit der Stammstrecke, die kommt eh nicht.'] },
  'bard.waiting': {
    opens: ['bardMet'],
    says: [
      'bard: Lutz, NAT und dein Papa haben die Saiten. Ich übe solange Münchanisch: „Neun Euro? Für a Halbe? Passt.“',
    ],
  },
  'bard.hello': {
    opens: [],
    says: [
      'bard: Leb wohl, Sascha, ich zieh nach Münchanien! Elf Quadratmeter Kerker, 1.900 Taler kalt. Ein Glücksgriff.',
      'bard: Ich gäb ja ein Abschiedskonzert. Aber ich hab meine drei Saiten verzockt: an Lutz, an NAT und an deinen Papa.',
      'king: Ich hol sie zurück. In meinem Reich geht keiner leise.',
    ],
    gives: ['bardMet'],
  },
  'hut.look': {
    opens: [],
    says: ['*: An der Tür hängt ein Zettel: „Auf der Alm, da gibt’s koa Sünd. Und koa Kartenzahlung.“'],
  },
  'cow.look': { opens: [], says: ['*: Resi käut mit exakt 135 BPM wieder. Ihre Milch kommt schon als Butter raus.'] },

  'elder.beaten': {
    opens: ['taiwan_dice_champion'],
    says: ['elder: Mein Sohn lügt mir ins Gesicht, ohne zu blinzeln. Ich war noch nie so stolz.'],
    choices: WITH_MARKUS,
  },
  'elder.hello': {
    opens: [],
    says: [
      'elder: Nǐ hǎo, Bub! Vierzig, hm? Schau auf meinen Kopf. Das ist keine Glatze, das ist deine Zukunft.',
      'elder: Zehn Korken liegen auf dem Tisch. Wir spielen Chui Niu: „die Kuh aufblasen“. Wer verliert, trinkt Gaoliang.',
    ],
    choices: WITH_MARKUS,
  },
  'elder.taiwan': {
    says: ['elder: Ich bin auf Geschäftsreise einmal falsch abgebogen. Das Essen war gut, da hab ich’s mitgenommen.'],
  },
  'elder.duel': {
    says: ['elder: Ich wusste immer, wann du flunkerst. „Nur ein Radler“, 2003. Setz dich.'],
    starts: 'dice',
  },
  'elder.rematch': {
    says: ['elder: Gutes Spiel, Bub. Mein Becher steht immer für dich bereit. Iss was, du schielst.'],
  },
  'elder.revenge': {
    says: ['elder: Hinfallen, aufstehen, besser lügen. So hab ich dich erzogen. Korken und Flasche sind dein!'],
  },
  'elder.won': {
    says: [
      'elder: Gānbēi, Champion! Die Korken, die Flasche und Hansis A-Saite. Den Gaoliang nicht neben Flo abstellen.',
    ],
  },
  'elder.lost': {
    says: [
      'elder: Atmen, Bub. Das Sehen kommt gleich wieder. Hansis A-Saite schenk ich dir, die Korken musst du gewinnen.',
    ],
  },
  'partners.impressed': {
    opens: ['taiwan_dice_champion'],
    says: [
      '*: Frau Lin und Herr Chen überreichen dir ihre Visitenkarten. Du leitest jetzt offenbar das Europageschäft.',
    ],
  },
  'partners.look': {
    opens: [],
    says: [
      '*: Frau Lin und Herr Chen wollten 1998 nur kurz einen Vertrag unterschreiben. Herr Chen flüstert: „Er blufft gern beim ersten Gebot.“',
    ],
  },
  'ducks.look': {
    opens: [],
    says: ['*: Vier Enten, außen knusprig. Der Haumdaucher auf deinem Wappen schaut betreten weg.'],
  },
  'scooter.look': { opens: [], says: ['*: Zugelassen für zwei Personen oder eine Familie mit Kühlschrank.'] },

  'bunker.found': {
    says: ['*: Klopf, klopf. Die Dielen klappen auf, und Nebel quillt heraus: die Luke zum Party Bunker!'],
    next: 'bunker.arrival',
  },
  'bunker.arrival': {
    room: 'bunker',
    says: ['vampire: Heute nur Stammgäste. … Na gut, Euch gehört das Gebäude.'],
  },
  'devil.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['devil: Fürs Konzert hab i a bisserl Pyro bestellt. Nix Wildes. Ma siehgt’s hoid vom Mond aus.'],
  },
  'devil.burnt': {
    opens: ['burnt'],
    says: ['devil: Nix für unguad wegen der Burg. Da herunt is alles aus Stoa. I hab’s probiert.'],
  },
  'devil.hello': { opens: [], says: ['devil: Des Liadl laft seit 2009. Glei kimmt da Drop, Sascha. I gspür’s!'] },
  'vampire.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['vampire: Ein Abendkonzert, wie rücksichtsvoll. Zwölftausend Hälse … Gäste. Zwölftausend Gäste.'],
  },
  'vampire.bitten': {
    opens: ['bitten'],
    says: ['vampire: Abstand, bitte, der Knoblauch. Übrigens: Nach dem Biss durfte ich zwei Tage nicht fliegen.'],
  },
  'vampire.hello': {
    opens: [],
    says: ['vampire: Keine Fenster, keine Sperrstunde, und keiner sieht gesünder aus als ich. Das Paradies.'],
  },
  'oracle.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: [
      'oracle: Der Kristall zeigt mir die Diebin! Sie steht dir nahe. Sehr nahe. Sie klaut dir nachts auch die Decke.',
      'king: Das könnte jeder sein.',
    ],
  },
  'oracle.hello': {
    opens: [],
    says: [
      'oracle: Mein Kristallstab zeigt dein nächstes Jahrzehnt: Ich sehe Glück. Ich sehe Freunde. Ich sehe … einen Akku-Vertikutierer.',
      'king: Mit Fangkorb?',
      'oracle: Es hat schon begonnen.',
    ],
  },
  'coffin.look': {
    opens: [],
    says: [
      'vampire: Finger weg, das ist mein Homeoffice.',
      'king: Ist das eine Sieben-Zonen-Matratze?',
      'vampire: Ab 400 merkt man den Rücken.',
    ],
  },
  'chandelier.look': {
    opens: [],
    says: ['*: Halb Kronleuchter, halb Discokugel. Der Denkmalschutz war zur Prüfung da. Er tanzt dahinten.'],
  },
};
