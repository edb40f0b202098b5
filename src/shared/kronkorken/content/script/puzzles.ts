import { remark, type Script, when } from './node';

/** The chopsticks fetch the frozen roll from the forge, the roll chills the beer, and the beer is for the smith. */
const COLD_BEER: Script = {
  'smith.served': when(
    ['smithServed'],
    'smith: 135 Schläge pro Minute. Die Leute glauben, das ist der DJ. Das bin seit Jahren ich. {smith.quote}',
  ),
  'smith.waiting': when(
    ['smithAsked'],
    'smith: Ein Helles, eiskalt. Irgendwas in diesem Raum muss doch kalt sein. Und wenn’s nur innen ist.',
  ),
  'smith.hello': {
    ...remark(
      'smith: 21 Zacken hat ein Kronkorken. Deine Krone hat fünf. Ich sag’s nur.',
      'smith: Ich hab {smithServed} von deinen auf dem Amboss. Bring mir ein Helles, aber eiskalt. Ich verdampfe hier.',
    ),
    gives: ['smithAsked'],
  },
  'beer+smith.warm': {
    ...remark(
      'smith: Weg. Verdampft, bevor ich dran war. Das muss EISKALT sein. Zum Glück war’s nur die obere Hälfte.',
    ),
    gag: 'evaporate',
    gives: ['smithAsked'],
  },
  'roll+smith.use': remark('smith: Mein Mittagessen! Immer noch ein Eisblock. Damit könnte man Getränke kühlen.'),
  'chopsticks+smith.use': remark('smith: Niedliche Zange. Aber feuerfest, das muss man ihr lassen.'),
  'coldBeer+smith.use': {
    ...remark(
      'smith: Aaah. Es zischt bis in die Stiefel. Und es ist Mittagessen drin!',
      'smith: Hier, frisch ausgebeult. Wer macht denn Flaschen mit dem Zepter auf?',
    ),
    gag: 'quench',
    gives: ['smithServed'],
  },
  'forge.empty': when(['roll'], '*: Ohne die Semmel ist die Esse gleich 200 Grad wärmer.'),
  'forge.look': {
    ...remark(
      '*: 1.200 Grad. Mittendrin liegt seit Tagen eine Leberkässemmel. Innen ist sie noch tiefgefroren.',
      'king: Da lang ich nicht mit den Fingern rein. Dafür bräuchte ich langes Besteck.',
    ),
    sound: 'blaze',
  },
  'chopsticks+forge.use': {
    ...remark('*: Beim elften Versuch hast du sie. Die Stäbchen sind hin, an der Semmel hängen Eiszapfen.'),
    sound: 'blaze',
    gives: ['roll'],
  },
  'chopsticks.taken': when(
    ['chopsticks'],
    '*: Ein Paar pro Gast. Für alle anderen gibt es eine Gabel und einen enttäuschten Blick.',
  ),
  'chopsticks.take': {
    ...remark(
      '*: Essstäbchen aus Edelstahl, extra lang, für den Feuertopf. Du steckst ein Paar ein. Das ist hier Kulturaustausch.',
    ),
    gives: ['chopsticks'],
  },
  'roll+beer.use': {
    ...remark('*: Plopp. Der Krug beschlägt, dann friert er an deiner Hand fest. Das Reinheitsgebot schaut kurz weg.'),
    sound: 'splash',
    gives: ['chilled'],
  },
};

/** The hiker climbs only new mountains, the painted one is new, and on its summit grows the painter's blue. */
const BLUE: Script = {
  'painter.done': when(
    ['bannerDone'],
    'painter: Fertig! Jetzt noch dein Porträt. Willst du es ähnlich oder schön?',
    'painter: {painter.quote}',
  ),
  'painter.eager': when(['gentian'], 'painter: Da leuchtet doch was Blaues in deinem Beutel! Gib schon her!'),
  'painter.hello': {
    ...remark(
      'painter: Nicht wackeln, ich male dein Banner! Bestellt war „Save the Kingdom“, aber es war so laut.',
      'painter: Mir fehlt nur Blau. Bring mir Enzian, dann gibt’s {bannerDone} Korken. Die Blume, {king}. Nicht den Schnaps.',
    ),
    gives: ['painterAsked'],
  },
  'gentian+painter.use': {
    ...remark(
      'painter: Genau das Blau, das ihr morgen früh alle seid. RAVE THE KINGDOM!',
      'painter: Hier, dein Lohn. Da hab ich Farben drin gemischt. Jetzt heilig und abwaschbar.',
    ),
    gag: 'blue',
    gives: ['bannerDone'],
  },
  'gentian+banner.use': remark('painter: He! Nicht selber! Gib ihn mir.'),
  'painting+painter.use': remark('painter: Behalt es. Zeig es wem, der sich für Berge interessiert.'),
  'banner.done': when(['bannerDone'], '*: „Rave the Kingdom!“ Das erste Regierungsprogramm, das alle verstehen.'),
  'banner.look': remark('*: „Rave the Kingdom!“ Die Farbe ist noch feucht. Dein Daumen weiß das jetzt auch.'),
  'painting.gone': when(['painting'], '*: „Helles Rechteck auf Tapete“. Ein Sammler hat schon 9.000 Taler geboten.'),
  'painting.take': {
    ...remark(
      '*: „Berg bei Sonnenaufgang, Nr. 214“. Auf dem Gipfel blüht etwas Blaues.',
      'painter: Den Berg hab ich frei erfunden, da war garantiert noch niemand oben. Nimm’s mit, ich hab noch 213.',
    ),
    gives: ['painting'],
  },
  'hiker.later': when(
    ['gentian'],
    'hiker: Schöne Tour, nur etwas flach. Hinter den Bergen gibt’s Abendessen. {hiker.quote}',
  ),
  'hiker.gentian': when(
    ['painterAsked'],
    'hiker: Enzian? Wächst nur auf Gipfeln. Ich würd ja, aber ich geh auf keinen Berg zweimal, und ich war schon auf allen.',
    'hiker: Zeig mir einen, auf dem noch niemand war, und ich bin weg wie nix.',
  ),
  'hiker.hello': remark(
    'hiker: Servus! Mir ist so fad. Ich war auf jedem Berg, den es gibt. Zeig mir einen neuen, und ich bring dir was mit.',
    'king: Ich hatte heute schon Treppe.',
  ),
  'painting+hiker.use': {
    ...remark('hiker: Erstbesteigung! Nordwand in Öl, im Abstieg noch feucht. Da, Enzian. Ist gemalt, also legal.'),
    gag: 'summit',
    gives: ['gentian'],
  },
};

/** The pretzel lures the pigeons, they leave a feather, and the feather makes the juggler sneeze. */
const ITCH: Script = {
  'juggler.helped': when(
    ['jugglerHelped'],
    'juggler: Ich mach jetzt nur noch Hopfen. {juggler.quote}',
    'juggler: Ein Tipp unter Artisten: {hunter} kann nicht lügen. Also, mit dem Mund schon. Aber schau, was der Rest macht.',
  ),
  'juggler.waiting': {
    ...when(['jugglerAsked'], 'juggler: Ha … ha … nein. Wieder nix. Hast du nichts Langes, Weiches zum Kitzeln?'),
    choices: [
      ['Ich such was.', 'juggler.patient'],
      ['Ach was, ich nehm den Finger.', 'juggler.ouch', ['!shredded']],
    ],
  },
  'juggler.hello': {
    ...remark(
      'juggler: Zwei Kettensägen, zwei Hopfendolden! Anfangen ist leicht. Aufhören kam im Kurs erst am zweiten Tag.',
      'juggler: Unter meiner Kappe klemmt was von dir. Einmal niesen, und sie fliegt. Es kribbelt seit Pfingsten, aber es kommt nicht!',
    ),
    gives: ['jugglerAsked'],
    choices: [
      ['Halt still, ich nehm den Finger.', 'juggler.ouch'],
      ['Ich such was zum Kitzeln.', 'juggler.patient'],
    ],
  },
  'juggler.patient': { says: ['juggler: Lass dir Zeit. Im Tank ist noch für drei Tage Sprit.'] },
  'juggler.ouch': {
    gag: 'chainsaw',
    says: ['king: Das war ein Erbstück.', 'juggler: Jetzt sind es viele. Nimm was Längeres! Was Weiches!'],
    gives: ['shredded'],
  },
  'chopsticks+juggler.use': remark(
    'juggler: Lang, ja. Aber WEICH, hab ich gesagt! Ich will niesen, nicht operiert werden.',
  ),
  'pretzel+juggler.use': remark('juggler: Keine Hand frei. Und krümel hier nicht rum, sonst kommen die Tauben.'),
  'feather+juggler.use': {
    ...remark(
      'juggler: Frei! Ich hab Arme! Hier, das war unter der Kappe.',
      '*: Zum Dank schenkt dir {juggler} einen neuen Mantel. Er sieht genau aus wie der alte, ist aber schnittfest.',
    ),
    gag: 'sneeze',
    gives: ['jugglerHelped'],
  },
  'pretzel.take': {
    ...remark('barkeep: Nimm sie, die ist von vorgestern. Die frisst höchstens noch das Federvieh.'),
    gives: ['pretzel'],
  },
  'pigeons.fed': when(['feather'], '*: Die Tauben sind zu satt zum Gurren. Eine hat dich als Erben eingesetzt.'),
  'pigeons.look': {
    ...remark(
      '*: Die Dicke hat eine lange, lose Schwanzfeder. Aber ohne Bestechung lässt sie dich nicht ran. Sie schaut hungrig.',
    ),
    sound: 'whoosh',
  },
  'pretzel+pigeons.use': {
    ...remark('*: Vier Sekunden, keine Überlebenden unter den Krümeln. Zurück bleibt eine Feder.'),
    gag: 'pigeons',
    gives: ['feather'],
  },
};

export const PUZZLES: Script = { ...COLD_BEER, ...BLUE, ...ITCH };
