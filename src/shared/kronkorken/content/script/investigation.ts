import { CLUE_FACTS, SUSPECTS } from '../mystery';
import type { Fact } from '../rewards';
import { type DialogueNode, remark, type Script } from './node';

const clue = (fact: Fact, ...says: DialogueNode['says']): DialogueNode => ({ ...remark(...says), gives: [fact] });

/** The innocent answer with the clue that clears them, so that a guest who has found none still gets there. */
const alibi = (fact: Fact, ...says: DialogueNode['says']): DialogueNode => ({
  says,
  sound: 'bad',
  counts: 'wrongAccusations',
  gives: [fact, 'misjudged'],
  next: 'trial.accuse',
});

export const INVESTIGATION: Script = {
  'snuffed.look': clue(
    'clueCandle',
    '*: Konfetti! Daneben eine ordentlich gelöschte Kerze und ein Zettel: „Brannte unbeaufsichtigt. So nah am Vorhang! Lady W.“',
  ),
  'prints.look': clue(
    'cluePrints',
    '*: Ein umgekippter Mehlsack, Konfetti und Fußspuren. Das Mehl darin ist staubtrocken. Kein Tropfen, kein Klümpchen.',
  ),
  'hutBook.look': clue(
    'clueBook',
    '*: Aus dem Hüttenbuch rieselt Konfetti. Letzter Eintrag: „{age} Korken erbeutet. Nicht der Rede wert. Lady W.“',
  ),
  'slip.look': clue(
    'clueGarlic',
    '*: An einem Bestellzettel klebt Konfetti: „Einmal Nr. 58 mit dreifach Knoblauch, zum Hieressen. Für Lady W.“',
  ),
  'note.read': { says: ['*: Wer ist Lady Whistlebräu? Fünf hatten einen Schlüssel.'], casebook: true },

  'trial.start': {
    says: [
      '*: Während {king} sich für die Krönung umzieht, tritt am Tatort das Hofgericht zusammen.',
      'barkeep: Du da, hinter der Scheibe! Ja, du mit dem Daumen. Du hast alles gesehen. Also sag uns, wer es war.',
    ],
    next: 'trial.accuse',
  },
  'trial.accuse': {
    says: ['*: Wer ist Lady Whistlebräu? Klage an!'],
    casebook: true,
    choices: Object.keys(SUSPECTS).map((role) => [`{${role}}`, `trial.${role}`]),
  },
  'trial.devil': alibi(
    'clueCandle',
    'devil: I? De Lady hod im Nebenraum a Kerzn ausgmacht. AUSGMACHT! Des nimmst zruck!',
  ),
  'trial.vampire': alibi(
    'clueGarlic',
    'vampire: Die Lady aß dreifach Knoblauch. Ich bekomme schon vom Zuhören Ausschlag.',
  ),
  'trial.rhymer': alibi('cluePrints', 'rhymer: Trockene Spuren im Mehl? Wenn ich durch Mehl laufe, gibt’s Spätzle.'),
  'trial.hunter': alibi(
    'clueBook',
    'hunter: Im Hüttenbuch steht „nicht der Rede wert“! Von MIR gäb’s darüber ein Musical!',
  ),
  'trial.partner.deduced': {
    opens: ['!misjudged', ...CLUE_FACTS],
    gag: 'unmask',
    says: ['partner: Alle vier Spuren, und gleich beim ersten Versuch. Respekt. Ja: Ich bin Lady Whistlebräu.'],
    gives: ['sleuth'],
    next: 'trial.confession',
  },
  'trial.partner.guessed': {
    opens: [],
    gag: 'unmask',
    says: ['partner: Das war mehr geraten als ermittelt. Aber gut: Ich bin Lady Whistlebräu.'],
    next: 'trial.confession',
  },
  'trial.confession': {
    says: [
      'barkeep: Natürlich! Löscht Kerzen, hat trockene Füße, isst Knoblauch und gibt nicht an: der einzige erwachsene Mensch im Reich!',
      'partner: Warum, das steht auf deiner Urkunde. Und jetzt alle in den Thronsaal. Licht aus, {king} kommt!',
    ],
    next: 'coronation.start',
  },
};
