/** What each captive shouts down as the king climbs, spread evenly over her level. */
export const HECKLES = {
  captive1: [
    'Links oder rechts halten, {captive1~{king:Bruderherz|Schwesterherz}|Majestät}!',
    'Die rosa Federn! Die sind gut für die Knie!',
    'Am Rand raus, drüben rein. Wie im Wirtshaus!',
    'Ich höre dich schon schnaufen!',
  ],
  captive2: [
    'Jede Brezn hält nur einmal!',
    'Die Wespen wollen bloß dein Bier!',
    'Bring Obazdn mit!',
    'Schneller, ich esse gerade das Geländer!',
  ],
  captive3: [
    'Hier oben ist der Sound viel besser!',
    'Zählt das schon als Midlife-Crisis?',
    'Nicht runterschauen! Da unten liegt deine Jugend!',
    'Gleich geschafft! Die Rede hat schon 9 Seiten!',
  ],
} as const;
