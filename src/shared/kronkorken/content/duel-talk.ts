import { CHILD } from './address';

/** Each weapon beats the next, and the last beats the first. A tell always gives the hunter's throw away. */
export const WEAPONS = [
  {
    name: '🐗 Keiler',
    wins: 'Keiler bricht Dickicht!',
    tells: [
      '{hunter} scharrt mit dem Fuß und schnaubt.',
      '{hunter} schiebt die unteren Eckzähne vor.',
      '{hunter} wittert und murmelt etwas von Trüffeln.',
    ],
  },
  {
    name: '🌿 Dickicht',
    wins: 'Dickicht fängt Lanze!',
    tells: [
      '{hunter} wiegt sich im Wind und raschelt leise.',
      '{hunter} steht wie angewurzelt. Ein Spatz baut ein Nest.',
      '{hunter} dreht sich zur Sonne und wirkt sehr buschig.',
    ],
  },
  {
    name: '🏹 Lanze',
    wins: 'Lanze erlegt Keiler!',
    tells: [
      '{hunter} kneift ein Auge zu und nimmt Maß.',
      '{hunter} macht sich lang, dünn und oben spitz.',
      '{hunter} prüft mit dem Finger den Wind und holt weit aus.',
    ],
  },
] as const;

export const ELDER_SAYS = {
  opens: ['Du fängst an. Alter vor Schönheit gilt ab heute für dich.', `Dein Gebot, ${CHILD}. Und sitz gerade.`],
  bids: [
    '{elder~Würde {elder:dein Vater|deine Mutter}|Würde ich} dich anlügen?',
    'Ich hab gar nicht hingeschaut. Ich spür das.',
    'In Taipeh nennen sie mich „die ehrliche Stirn“.',
    'Denk an den Osterhasen. Da hast du mir auch geglaubt.',
    'Mindestens. Ich runde aus Höflichkeit ab.',
  ],
  calls: 'Chui Niu! Das glaubt dir nicht mal die Kuh.',
  isCalled: 'Du zweifelst an mir? Becher hoch!',
};

export const BARKEEP_SAYS = {
  ready: 'Gedrückt halten, im grünen Bereich loslassen!',
  short: 'Zu wenig! Wir sind hier nicht auf der Wiesn.',
  spilt: 'Übergelaufen! Der Boden hat schon genug.',
  good: 'Ein Gedicht! Das nächste läuft schneller.',
};
