import type { Choice, Script } from './node';

const WITH_MARKUS: Choice[] = [
  ['🎲 Her mit dem Becher!', 'markus.duel'],
  ['Papa, warum liegt Taiwan hinter der Alm?', 'markus.taiwan'],
];

/** The hinterland, the street behind the mountains and the bunker. */
export const OUTSKIRTS: Script = {
  'mane.later': {
    opens: ['gentian'],
    says: [
      'mane: Hinter den Bergen riecht es nach Knoblauch und Neonröhre. Nur zehn Minuten! Also, meine zehn Minuten.',
    ],
  },
  'mane.gentian': {
    opens: ['amyAsked'],
    says: [
      'mane: Enzian für Amy? Steht unter Naturschutz. Wächst auch nur ganz oben am Gipfel. Moment.',
      '*: Ein Windstoß. Vier Sekunden vergehen.',
      'mane: So. Ist einer Gams aus dem Maul gefallen, also legal. Schönen Gruß!',
    ],
    gives: ['gentian'],
  },
  'mane.hello': {
    opens: [],
    says: [
      'mane: Servus! Ich dreh nur die kleine Runde: drei Gipfel, dann Frühstück. Kommst mit?',
      'sascha: Ich hatte heute schon Treppe.',
      'mane: Schau mal bei Amy im Nebenraum vorbei. Die sucht was, das nur ich besorgen kann.',
    ],
  },
  'hansi.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: [
      'hansi: D, G und A! Mehr Akkorde hat noch kein Welthit gebraucht. Und du spielst, ich muss beim Singen weinen.',
      '*: Du hast {caps} von 35 Kronkorken, die es vor dem Konzert gibt. Danach führt kein Weg zurück ins Dorf.',
    ],
    choices: [
      ['🎸 Auf die Bühne!', 'concert.start'],
      ['Ich hab im Dorf noch was zu erledigen.', 'hansi.waits'],
    ],
  },
  'hansi.waits': { says: ['hansi: Kein Stress. Ich fahr mit der Stammstrecke, die kommt eh nicht.'] },
  'hansi.waiting': {
    opens: ['hansiMet'],
    says: [
      'hansi: Lutz, NAT und dein Papa haben die Saiten. Ich übe solange Münchanisch: „Neun Euro? Für a Halbe? Passt.“',
    ],
  },
  'hansi.hello': {
    opens: [],
    says: [
      'hansi: Leb wohl, Sascha, ich zieh nach Münchanien! Elf Quadratmeter Kerker, 1.900 Taler kalt. Ein Glücksgriff.',
      'hansi: Ich gäb ja ein Abschiedskonzert. Aber ich hab meine drei Saiten verzockt: an Lutz, an NAT und an deinen Papa.',
      'sascha: Ich hol sie zurück. In meinem Reich geht keiner leise.',
    ],
    gives: ['hansiMet'],
  },
  'hut.look': {
    opens: [],
    says: ['*: An der Tür hängt ein Zettel: „Auf der Alm, da gibt’s koa Sünd. Und koa Kartenzahlung.“'],
  },
  'cow.look': { opens: [], says: ['*: Resi käut mit exakt 135 BPM wieder. Ihre Milch kommt schon als Butter raus.'] },

  'markus.beaten': {
    opens: ['taiwan_dice_champion'],
    says: ['markus: Mein Sohn lügt mir ins Gesicht, ohne zu blinzeln. Ich war noch nie so stolz.'],
    choices: WITH_MARKUS,
  },
  'markus.hello': {
    opens: [],
    says: [
      'markus: Nǐ hǎo, Bub! Vierzig, hm? Schau auf meinen Kopf. Das ist keine Glatze, das ist deine Zukunft.',
      'markus: Zehn Korken liegen auf dem Tisch. Wir spielen Chui Niu: „die Kuh aufblasen“. Wer verliert, trinkt Gaoliang.',
    ],
    choices: WITH_MARKUS,
  },
  'markus.taiwan': {
    says: ['markus: Ich bin auf Geschäftsreise einmal falsch abgebogen. Das Essen war gut, da hab ich’s mitgenommen.'],
  },
  'markus.duel': {
    says: ['markus: Ich wusste immer, wann du flunkerst. „Nur ein Radler“, 2003. Setz dich.'],
    starts: 'dice',
  },
  'markus.rematch': {
    says: ['markus: Gutes Spiel, Bub. Mein Becher steht immer für dich bereit. Iss was, du schielst.'],
  },
  'markus.revenge': {
    says: ['markus: Hinfallen, aufstehen, besser lügen. So hab ich dich erzogen. Korken und Flasche sind dein!'],
  },
  'markus.won': {
    says: [
      'markus: Gānbēi, Champion! Die Korken, die Flasche und Hansis A-Saite. Den Gaoliang nicht neben Flo abstellen.',
    ],
  },
  'markus.lost': {
    says: [
      'markus: Atmen, Bub. Das Sehen kommt gleich wieder. Hansis A-Saite schenk ich dir, die Korken musst du gewinnen.',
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
    says: ['viktor: Heute nur Stammgäste. … Na gut, Euch gehört das Gebäude.'],
  },
  'flo.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['flo: Fürs Konzert hab i a bisserl Pyro bestellt. Nix Wildes. Ma siehgt’s hoid vom Mond aus.'],
  },
  'flo.burnt': {
    opens: ['burnt'],
    says: ['flo: Nix für unguad wegen der Burg. Da herunt is alles aus Stoa. I hab’s probiert.'],
  },
  'flo.hello': { opens: [], says: ['flo: Des Liadl laft seit 2009. Glei kimmt da Drop, Sascha. I gspür’s!'] },
  'viktor.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: ['viktor: Ein Abendkonzert, wie rücksichtsvoll. Zwölftausend Hälse … Gäste. Zwölftausend Gäste.'],
  },
  'viktor.bitten': {
    opens: ['bitten'],
    says: ['viktor: Abstand, bitte, der Knoblauch. Übrigens: Nach dem Biss durfte ich zwei Tage nicht fliegen.'],
  },
  'viktor.hello': {
    opens: [],
    says: ['viktor: Keine Fenster, keine Sperrstunde, und keiner sieht gesünder aus als ich. Das Paradies.'],
  },
  'pue.ready': {
    opens: ['stringD', 'stringG', 'stringA'],
    says: [
      'pue: Der Kristall zeigt mir die Diebin! Sie steht dir nahe. Sehr nahe. Sie klaut dir nachts auch die Decke.',
      'sascha: Das könnte jeder sein.',
    ],
  },
  'pue.hello': {
    opens: [],
    says: [
      'pue: Mein Kristallstab zeigt dein nächstes Jahrzehnt: Ich sehe Glück. Ich sehe Freunde. Ich sehe … einen Akku-Vertikutierer.',
      'sascha: Mit Fangkorb?',
      'pue: Es hat schon begonnen.',
    ],
  },
  'coffin.look': {
    opens: [],
    says: [
      'viktor: Finger weg, das ist mein Homeoffice.',
      'sascha: Ist das eine Sieben-Zonen-Matratze?',
      'viktor: Ab 400 merkt man den Rücken.',
    ],
  },
  'chandelier.look': {
    opens: [],
    says: ['*: Halb Kronleuchter, halb Discokugel. Der Denkmalschutz war zur Prüfung da. Er tanzt dahinten.'],
  },
};
