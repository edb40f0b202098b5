import { CHILD, DARLING, THE_KING } from '../address';
import type { Script } from './node';

export const FINALE: Script = {
  'concert.start': {
    act: 4,
    says: [
      'bard: Servus, {place}! Zwölftausend Leute, und jedem schulde ich ein Bier. An der Laute: {king:euer KÖNIG|eure KÖNIGIN}!',
    ],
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
      ['👑 Weiter zur Krönung!', 'trial.start'],
      ['🎸 Zugabe!', 'concert.again'],
    ],
  },
  'concert.again': {
    counts: 'encores',
    says: ['bard: Einer geht noch! Dasselbe Lied, wir haben nur das eine.'],
    starts: 'concert',
  },
  'coronation.start': {
    act: 5,
    gag: 'surprise',
    says: [
      'king: Wann habt ihr das alles aufgebaut? Ich war doch nur zufällig den ganzen Tag weg!',
      `partner: Ein Rätsel, ${DARLING}. Du bringst {caps} Kronkorken heim. Und für Nachschub machen wir jetzt ein paar Flaschen auf.`,
      `elder: {AgeWord} Jahre, und keinen Tag davon leise. Gut gemacht, ${CHILD}.`,
      'partner: Knie nieder, {König} {king}. Wir helfen dir danach auch wieder hoch.',
    ],
    choices: [
      ['Eine Rede halten', 'coronation.speech'],
      ['Einfach den Bass aufdrehen', 'coronation.bass'],
    ],
  },
  'coronation.speech': {
    says: [
      'king: Ich zog hinaus für {ageWord} Stück Blech,\nmit Durst und mit Knie und mit reichlich viel Pech.\n{partner~Doch jetzt, wo ich {partner:euch alle anschauen kann|hier in die Runde so schau}:\nDer Schatz, der seid ihr. Und das Bier. Und {partner:mein Mann|die Frau}.|Doch jetzt seh ich klar, und ich sag es euch hier:\nDer Schatz, der seid ihr. Und ein bisschen das Bier.}',
      'partner: Über die Reihenfolge reden wir noch. Alles Gute, {king:mein König|meine Königin}!',
    ],
  },
  'coronation.bass': {
    sound: 'thump',
    says: [
      `*: „Umz“, sagt ${THE_KING}. Das Volk antwortet: „Umz, umz.“ Historiker nennen es {king:seine|ihre} größte Rede.`,
    ],
  },
};
