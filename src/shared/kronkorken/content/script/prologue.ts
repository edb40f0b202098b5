import { DARLING, SHADES } from '../address';
import type { Script } from './node';

/** The balcony and the climb. */
export const PROLOGUE: Script = {
  'prologue.start': {
    says: [
      '*: Burg {place}, in der Nacht vor dem Jubiläum. {king:Der König|Die Königin} tritt auf den Balkon. Man hört es am Knie.',
      'king: {AgeWord} Jahre Bass und Gerstensaft. Morgen wird gefeiert, bis die Zinnen wackeln!',
      `partner: ${DARLING}, bleib jetzt ganz ruhig: Die Truhe ist leer. Alle {age} heiligen Kronkorken sind weg.`,
      'king: WAS? Ohne Kronkorken keine Krönung! Das steckt doch schon im Wort!',
      'partner: Und deine drei {captives} sind der Spur nachgeklettert. Rauf ging super.',
    ],
    next: 'prologue.council',
  },
  'prologue.council': {
    says: ['king: Ich brauche weisen Rat. Und ich habe: euch.'],
    choices: [
      ['🔥 {devil}, du schaust, als hättest du einen Plan.', 'prologue.devil', ['!burnt']],
      ['🧛 {vampire}, was rät die Nachtschicht?', 'prologue.vampire', ['!bitten']],
      ['👑 {partner}, was würden Erwachsene tun?', 'prologue.partner'],
    ],
  },
  'prologue.devil': {
    says: [
      'devil: Pass auf: Kronkorken san aus Blech. Blech brennt ned. Wenn ma oiso de Burg ozündn …',
      'devil: … bleibn genau de Korken übrig! Des is Physik, {king}.',
    ],
    choices: [
      ['Klingt wissenschaftlich. Zünd an!', 'prologue.inferno'],
      ['{devil}. Leg die Fackel weg.', 'prologue.devilSulks'],
    ],
  },
  'prologue.devilSulks': {
    says: [
      'devil: Grad amoi {ageBavarian}, und scho vernünftig. Dann leg i hoid auf. Irgendwo, wo’s koana hört. Weiter drunt.',
    ],
    next: 'prologue.council',
  },
  'prologue.inferno': {
    gag: 'fire',
    says: [
      '*: Die Burg brennt bis auf den Bierkeller nieder. Kronkorken findet ihr keine. {devil} nennt es „ein solides Warm-up“, die Versicherung nennt es „Vorsatz“.',
    ],
    gives: ['burnt'],
    ending: { scenery: 'inferno', title: 'Die Hütte brennt!', button: '🚒 MIT DEM LÖSCHZUG NEU STARTEN' },
    next: 'prologue.extinguished',
  },
  'prologue.extinguished': {
    says: ['partner: Die Freiwillige Feuerwehr hat alles wieder aufgebaut. Für zwei Kästen. Nächster Vorschlag?'],
    next: 'prologue.council',
  },
  'prologue.vampire': {
    says: [
      'vampire: Wozu Korken, Majestät? Ein kleiner Biss, und Ihr bleibt für immer {lastAge}.',
      'vampire: Seht mich an: 612 Jahre, und an der Tür fragen sie noch nach dem Ausweis.',
    ],
    choices: [
      ['Für immer {lastAge}? Beiß zu!', 'prologue.dust'],
      ['Gibt’s da noch Weißwurstfrühstück?', 'prologue.vampireSulks'],
    ],
  },
  'prologue.vampireSulks': {
    says: ['vampire: Vor dem Zwölfuhrläuten? Ausgeschlossen.', 'king: Dann wähle ich die Sterblichkeit.'],
    next: 'prologue.council',
  },
  'prologue.dust': {
    gag: 'bite',
    says: [
      `*: Ewige Jugend! Sie hält bis 5:42 Uhr, denn {king} ist noch nie vor Sonnenaufgang heimgegangen. Übrig bleiben Staub, Krone und eine ${SHADES ? 'tadellose' : 'zu spät aufgesetzte'} Sonnenbrille.`,
    ],
    gives: ['bitten'],
    ending: { scenery: 'sunrise', title: 'Aus dem Staub gemacht', button: '🧄 MIT KNOBLAUCH-KUR NEU STARTEN' },
    next: 'prologue.cured',
  },
  'prologue.cured': {
    says: ['partner: Zusammengekehrt und mit Zaziki angerührt. Wie neu! Sprich bitte in die andere Richtung.'],
    next: 'prologue.council',
  },
  'prologue.partner': {
    says: [
      'partner: Die Burg verlassen und suchen. Gründlich. Lass dir ruhig bis morgen Abend Zeit.',
      'partner: Das hier lag neben der Truhe. Samt Zettel: „Mit vorzüglicher Hochachtung, Lady Whistlebräu“.',
    ],
    gives: ['firstCap'],
    choices: [
      ['Auf zum Kreuzzug!', 'climb.start'],
      ['Wer hat alles einen Schlüssel?', 'prologue.suspicion'],
    ],
  },
  'prologue.suspicion': {
    says: [
      'partner: Nur wir drei hier, {rhymer} und {hunter}. Und „Lady“ kann sich jeder nennen. Husch, deine {captives} warten!',
    ],
    next: 'climb.start',
  },
  'climb.start': {
    act: 2,
    says: [
      'captive1: {king}! Hier oben im Hopfen! Lass dir ruhig Zeit, du bist ja nicht mehr {king:der|die} Jüngste!',
      '*: {king} hüpft von allein, das macht der Bass. Halte links oder rechts gedrückt, um zu lenken. Wer an einem Rand hinausfliegt, kommt am anderen zurück.',
    ],
  },
  'climb.captive1': {
    says: [
      'captive1: Na endlich. Ich hänge hier so lange, ich falle schon unters Reinheitsgebot. {captive1.quote}',
      'captive1: Korken und ein Helles für dich. {captive2} sitzt in der Brezenwand. Vorsicht, die Brezn sind von gestern.',
    ],
  },
  'climb.captive2': {
    says: [
      'captive2: Ich hatte mir einen Abstieg aus Brezn gebaut. Dann kam der kleine Hunger. {captive2.quote}',
      'captive2: Nimm Korken und Bier. {captive3} sitzt angeblich auf dem Bassturm fest. Winkt aber im Takt.',
    ],
  },
  'climb.captive3': {
    says: [
      'captive3: {captive3.quote} Als {captive3:Letzter|Letzte} gerettet: Das kommt in die Geburtstagsrede.',
      'captive3: Den Rest hat Lady Whistlebräu im Dorf verteilt. Maske, Umhang, nichts zu erkennen. Aber es rieselte Konfetti.',
      'king: Rätselhaft. Ich ermittle dort, wo ich am besten denken kann: im Wirtshaus.',
    ],
  },
  'village.arrival': {
    act: 3,
    says: [
      'barkeep: Majestät! {bard} zieht nach Münchanien, und ohne Abschiedskonzert gibt’s keine Krönung. Schau im Hinterland vorbei!',
      'barkeep: Wer ein goldenes Namensschild trägt, hat was für dich. Und wo Konfetti liegt, war Lady Whistlebräu.',
      '*: Tipp alles an. Was du einsteckst, landet unten im Beutel: erst das Ding antippen, dann das Ziel.',
    ],
  },
};
