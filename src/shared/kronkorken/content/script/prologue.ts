import type { Script } from './node';

export const PROLOGUE: Script = {
  'prologue.start': {
    says: [
      '*: Burg Haumdaucher, in der Nacht vor dem Jubiläum. Der König tritt auf den Balkon. Sein Knie kündigt ihn an.',
      'king: Vierzig Jahre Bass und Gerstensaft. Morgen wird gefeiert, bis die Zinnen wackeln!',
      'partner: Schatz, bleib jetzt ganz ruhig: Die Truhe ist leer. Alle 40 heiligen Kronkorken sind weg.',
      'king: WAS? Ohne Kronkorken keine Krönung! Das steckt doch schon im Wort!',
      'partner: Und deine drei Schwestern sind dem Dieb nachgeklettert. Rauf ging super.',
    ],
    next: 'prologue.council',
  },
  'prologue.council': {
    says: ['king: Ich brauche weisen Rat. Und ich habe: euch.'],
    choices: [
      ['🔥 Flo, du schaust, als hättest du einen Plan.', 'prologue.devil', ['!burnt']],
      ['🧛 Viktor, was rät die Nachtschicht?', 'prologue.vampire', ['!bitten']],
      ['👑 Verena, was würde ein Erwachsener tun?', 'prologue.partner'],
    ],
  },
  'prologue.devil': {
    says: [
      'devil: Pass auf: Kronkorken san aus Blech. Blech brennt ned. Wenn ma also de Burg ozündn …',
      'devil: … bleibn genau de Korken übrig! Des is Physik, Sascha.',
    ],
    choices: [
      ['Klingt wissenschaftlich. Zünd an!', 'prologue.inferno'],
      ['Flo. Leg die Fackel weg.', 'prologue.devilSulks'],
    ],
  },
  'prologue.devilSulks': {
    says: ['devil: Vierzig, und scho vernünftig. Dann leg i hoid auf. Irgendwo, wo’s koana hört. Weiter unten.'],
    next: 'prologue.council',
  },
  'prologue.inferno': {
    says: [
      '*: Die Burg brennt bis auf den Bierkeller nieder. Kronkorken findet ihr keine. Flo nennt es „ein solides Warm-up“, die Versicherung nennt es „Vorsatz“.',
    ],
    gives: ['burnt'],
    ending: { scene: 'inferno', title: 'Die Hütte brennt!', button: '🚒 MIT DEM LÖSCHZUG NEU STARTEN' },
    next: 'prologue.extinguished',
  },
  'prologue.extinguished': {
    says: ['partner: Die Freiwillige Feuerwehr hat alles wieder aufgebaut. Für zwei Kästen. Nächster Vorschlag?'],
    next: 'prologue.council',
  },
  'prologue.vampire': {
    says: [
      'vampire: Wozu Korken, Majestät? Ein kleiner Biss, und Ihr bleibt für immer 39.',
      'vampire: Seht mich an: 612 Jahre, und an der Tür fragen sie noch nach dem Ausweis.',
    ],
    choices: [
      ['Für immer 39? Beiß zu!', 'prologue.dust'],
      ['Gibt’s da noch Weißwurstfrühstück?', 'prologue.vampireSulks'],
    ],
  },
  'prologue.vampireSulks': {
    says: ['vampire: Vor dem Zwölfuhrläuten? Ausgeschlossen.', 'king: Dann wähle ich die Sterblichkeit.'],
    next: 'prologue.council',
  },
  'prologue.dust': {
    says: [
      '*: Ewige Jugend! Sie hält bis 5:42 Uhr, denn Sascha ist noch nie vor Sonnenaufgang heimgegangen. Übrig bleiben Staub, Krone und eine tadellose Sonnenbrille.',
    ],
    gives: ['bitten'],
    ending: { scene: 'sunrise', title: 'Aus dem Staub gemacht', button: '🧄 MIT KNOBLAUCH-KUR NEU STARTEN' },
    next: 'prologue.cured',
  },
  'prologue.cured': {
    says: ['partner: Zusammengekehrt und mit Zaziki angerührt. Wie neu! Sprich bitte in die andere Richtung.'],
    next: 'prologue.council',
  },
  'prologue.partner': {
    says: [
      'partner: Die Burg verlassen und suchen. Gründlich. Auf keinen Fall vor morgen Abend zurückkommen.',
      'partner: Hier, einen hat der Dieb verloren. Samt Zettel: „Mit vorzüglicher Hochachtung, Lady Whistlebräu“.',
    ],
    gives: ['firstCap'],
    choices: [
      ['Auf zum Kreuzzug!', 'climb.start'],
      ['Komisch. Die hat genau deine Handschrift.', 'prologue.suspicion'],
    ],
  },
  'prologue.suspicion': {
    says: ['partner: Wir hatten dieselbe Grundschullehrerin. Husch, deine Schwestern warten!'],
    next: 'climb.start',
  },
  'climb.start': {
    act: 2,
    says: [
      'captive1: SASCHAAA! Hier oben im Hopfen! Lass dir ruhig Zeit, du bist ja nicht mehr der Jüngste!',
      '*: Sascha hüpft von allein, das macht der Bass. Halte links oder rechts gedrückt, um zu lenken. Wer an einem Rand hinausfliegt, kommt am anderen zurück.',
    ],
  },
  'climb.captive1': {
    says: [
      'captive1: Na endlich. Ich hänge hier so lange, ich falle schon unters Reinheitsgebot.',
      'captive1: Drei Korken und ein Helles für dich. Maja sitzt in der Brezenwand. Vorsicht, die Brezn sind von gestern.',
    ],
  },
  'climb.captive2': {
    says: [
      'captive2: Bruderherz! Ich hatte mir einen Abstieg aus Brezn gebaut. Dann kam der kleine Hunger.',
      'captive2: Nimm Korken und Bier. Miriam ist auf dem Bassturm. Sie sagt, sie sitzt fest. Sie winkt aber im Takt.',
    ],
  },
  'climb.captive3': {
    says: [
      'captive3: Als Letzte gerettet. Das merke ich mir für die Geburtstagsrede. Sie hat jetzt 14 Seiten.',
      'captive3: Den Rest hat die Diebin im Dorf verteilt. Elegante Frau. Hat mich mit Vornamen gegrüßt.',
      'king: Rätselhaft. Ich ermittle dort, wo ich am besten denken kann: im Wirtshaus.',
    ],
  },
  'village.arrival': {
    act: 3,
    says: [
      'barkeep: Majestät! Schlimme Sache: Hansi zieht nach Münchanien, und ohne sein Abschiedskonzert gibt’s keine Krönung.',
      'barkeep: Er steht im Hinterland und jammert. Red mit den Leuten, tipp alles an. Wer ein goldenes Namensschild trägt, hat was für dich.',
    ],
  },
};
