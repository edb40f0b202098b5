import type { Script } from './node';

export const FINALE: Script = {
  'concert.start': {
    act: 4,
    says: ['bard: Servus, Haumdaucher! Zwölftausend Leut, und jedem schulde ich ein Bier. An der Laute: euer KÖNIG!'],
    starts: 'concert',
  },
  'concert.triumph': {
    says: ['bard: {points} Punkte! Sie werfen Kronkorken und lange Unterhosen! Ich glaub, ich pendle.'],
    next: 'concert.encore',
  },
  'concert.survived': {
    says: ['bard: {points} Punkte! Ich hab’s als Jazz angesagt. Sie werfen Kronkorken, ich werte das als Liebe.'],
    next: 'concert.encore',
  },
  'concert.encore': {
    says: ['*: Zwölftausend Kehlen fordern eine Zugabe. Für die Urkunde zählt dein bester Auftritt.'],
    choices: [
      ['👑 Weiter zur Krönung!', 'coronation.start'],
      ['🎸 Zugabe!', 'concert.again'],
    ],
  },
  'concert.again': { says: ['bard: Oana geht no! Dasselbe Lied, wir haben nur das eine.'], starts: 'concert' },
  'coronation.start': {
    act: 5,
    says: [
      '*: Sascha stößt das Tor zum Thronsaal auf. Girlanden! Torte! Alle sind da und brüllen: ÜBERRASCHUNG!',
      'king: Wann habt ihr das alles aufgebaut? Ich war doch nur zufällig den ganzen Tag weg!',
      'partner: Ein Rätsel, Schatz. Du bringst {caps} Kronkorken heim. Was fehlt, trinken wir heute frisch auf.',
      'elder: Vierzig Jahre, und keinen Tag davon leise. Gut gemacht, Bub.',
      'partner: Knie nieder, König Sascha. Wir helfen dir danach auch wieder hoch.',
    ],
    choices: [
      ['Eine Rede halten', 'coronation.speech'],
      ['Einfach den Bass aufdrehen', 'coronation.bass'],
    ],
  },
  'coronation.speech': {
    says: [
      'king: Ich zog hinaus für vierzig Stück Blech,\nmit Durst und mit Knie und mit reichlich viel Pech.\nDoch jetzt, wo ich hier in die Runde so schau:\nDer Schatz, der seid ihr. Und das Bier. Und die Frau.',
      'partner: Über die Reihenfolge reden wir noch. Alles Gute, mein König!',
    ],
  },
  'coronation.bass': {
    says: ['*: Der König sagt: „Umz.“ Das Volk antwortet: „Umz, umz.“ Historiker nennen es seine größte Rede.'],
  },
};
