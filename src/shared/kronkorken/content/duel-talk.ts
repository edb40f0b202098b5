/** Each weapon beats the next, and the last beats the first. A tell always gives NAT's throw away. */
export const WEAPONS = [
  {
    name: '🐗 Keiler',
    wins: 'Keiler bricht Dickicht!',
    tells: [
      'NAT scharrt mit dem Fuß und schnaubt.',
      'NAT schiebt die unteren Eckzähne vor.',
      'NAT wittert. Er murmelt etwas von Trüffeln.',
    ],
  },
  {
    name: '🌿 Dickicht',
    wins: 'Dickicht fängt Lanze!',
    tells: [
      'NAT wiegt sich im Wind und raschelt leise.',
      'NAT steht wie angewurzelt. Ein Spatz landet auf ihm.',
      'NAT dreht sich zur Sonne und wirkt sehr buschig.',
    ],
  },
  {
    name: '🏹 Lanze',
    wins: 'Lanze erlegt Keiler!',
    tells: [
      'NAT kneift ein Auge zu und nimmt Maß.',
      'NAT macht sich lang, dünn und oben spitz.',
      'NAT prüft mit dem Finger den Wind und holt weit aus.',
    ],
  },
] as const;

export const ELDER_SAYS = {
  opens: ['Du fängst an. Alter vor Schönheit gilt ab heute für dich.', 'Dein Gebot, Bub. Und sitz gerade.'],
  bids: [
    'Würde dein Vater dich anlügen?',
    'Ich hab gar nicht hingeschaut. Ich spür das.',
    'In Taipeh nennen sie mich „die ehrliche Stirn“.',
    'Denk an den Osterhasen. Da hast du mir auch geglaubt.',
    'Mindestens. Ich runde aus Höflichkeit ab.',
  ],
  calls: 'Chui Niu! Das glaubt dir nicht mal die Kuh.',
  isCalled: 'Du zweifelst an deinem Vater? Becher hoch!',
  drinks: ['Er kippt den Gaoliang. Die Brille beschlägt.', 'Er trinkt, leuchtet wie ein Lampion und duzt den Roller.'],
  serves: [
    'Du trinkst. 58 Prozent. Du schmeckst Farben.',
    'Du trinkst. Deine Krone läuft innen an.',
    'Du trinkst und sprichst kurz fließend Mandarin.',
  ],
};

export const BARKEEP_SAYS = {
  ready: 'Gedrückt halten, im grünen Bereich loslassen!',
  short: 'Zu wenig! Wir sind hier nicht auf der Wiesn.',
  spilt: 'Übergelaufen! Der Boden hat schon genug.',
  good: 'Ein Gedicht! Der nächste läuft schneller.',
};
