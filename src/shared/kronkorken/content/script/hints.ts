import { CLUE_FACTS, CLUES } from '../mystery';
import { ALL_STRINGS, type Condition, type DialogueNode, type Script } from './node';

/** A nudge, perhaps a push, and last the solution. */
type Step = readonly [when: Condition, ...grades: string[]];

/** Within a topic, the first step whose condition holds is given. None may lead to a secret. */
// biome-ignore format: one step a line
const TOPICS: Record<string, readonly Step[]> = {
  strings: [
    [ALL_STRINGS, 'Du hast alle Saiten: {bard} wartet im Hinterland. Wer noch ein goldenes Namensschild trägt, hat vorher etwas für dich.'],
    [['!bardMet'], 'Sprich mit {bard}: im Hinterland, oben am Bergpfad (Reiter „Alm“).'],
    [['!stringD'], 'Die D-Saite hat {rhymer}, im Zuber auf der Galerie der Gaststube. Ein Duell genügt, auch ein verlorenes.'],
    [['!stringG'], 'Die G-Saite hat {hunter}, auf der Bühne am Marktplatz. Ein Duell genügt.'],
    [[], 'Die A-Saite hat {elder}. Folge im Hinterland dem Wegweiser „Hinter den Bergen“.'],
  ],
  beer: [
    [['chilled'], 'Kälter wird’s nicht. Wer hatte noch mal Durst?', 'Tipp das eiskalte Helle an, dann {smith}.'],
    [['!stein1'], 'Bevor ein Bier kalt wird, muss es erst mal eins geben.', 'Zapf dir eins an der Schankanlage der Gaststube.'],
    [['roll'], 'Du trägst etwas Warmes und etwas sehr Kaltes herum.', 'Auch zwei Dinge im Beutel lassen sich verbinden.', 'Tipp die Semmel an, dann das Helle.'],
    [['chopsticks'], 'Das Kälteste im Dorf liegt am heißesten Ort.', 'Deine Stäbchen sind feuerfest.', 'Tipp die Stäbchen an, dann die Esse neben {smith}.'],
    [[], 'Das Kälteste im Dorf liegt am heißesten Ort.', 'Für die Semmel in der Esse brauchst du Besteck. Wo isst man mit besonders langem?', 'Hol dir „Hinter den Bergen“ die Stäbchen, rechts neben dem Tisch.'],
  ],
  blue: [
    [['gentian'], 'Wem fehlte noch mal Blau?', 'Tipp den Enzian an, dann {painter} im Nebenraum.'],
    [['painting'], 'Du trägst einen Berg herum, auf dem noch niemand war.', 'Wer sucht genau so einen?', 'Tipp das Gemälde an, dann {hiker} im Hinterland.'],
    [[], 'Wer ständig auf Gipfeln steht, weiß, wo Enzian wächst.', '{hiker} will einen neuen Berg. Er muss ja nicht echt sein.', 'Nimm im Nebenraum das Bergbild über der Tür.'],
  ],
  itch: [
    [['feather'], 'Lang, weich, kitzlig. Wer wollte so was?', 'Tipp die Feder an, dann {juggler} am Marktplatz.'],
    [['pretzel'], 'Am Marktplatz hat jemand Hunger und eine Feder zu viel.', 'Deine Brezn krümelt sehr verlockend.', 'Tipp die Brezn an, dann die Tauben am Brunnen.'],
    [[], 'Womit kitzelt man? Und wer am Marktplatz trägt so was?', 'Die Tauben sind bestechlich. Im Wirtshaus liegt Gebäck herum.', 'Nimm die Brezn von der Theke der Gaststube.'],
  ],
  thief: [
    ...CLUE_FACTS.map((fact): Step => [[`!${fact}`], 'Lady Whistlebräu verliert Konfetti. Halte nach bunten Schnipseln Ausschau.', `Eine Spur fehlt dir noch hier: ${CLUES[fact].where}.`]),
    [[], 'Du hast alle Spuren. Jede entlastet jemanden auf dem Steckbrief.', 'Vergleiche jede Spur mit den Eigenheiten der fünf. Nach dem Konzert klagst du an, wer übrig bleibt.'],
  ],
};

function nodesOf(topic: string, [opens, ...grades]: Step, step: number): [string, DialogueNode][] {
  const nameOf = (grade: number) => `hint.${topic}.${step}.${grade}`;
  return grades.map((words, grade) => {
    const gradesLeft = grades.length - grade - 1;
    const more = gradesLeft > 1 ? 'Deutlicher, bitte.' : 'Sag’s mir einfach.';
    const choices: DialogueNode['choices'] = [
      ['Danke, ich hab’s!', ''],
      [more, nameOf(grade + 1)],
    ];
    const node: DialogueNode = { says: [`*: ${words}`], counts: 'hints' };
    return [nameOf(grade), { ...node, ...(grade === 0 && { opens }), ...(gradesLeft > 0 && { choices }) }];
  });
}

export const HINTS: Script = {
  'hint.topics': {
    says: ['*: Wobei hängst du?'],
    choices: [
      ['🎸 Wie geht’s weiter?', 'hint.strings'],
      ['🍺 Kaltes Bier für {smith}', 'hint.beer', ['smithAsked', '!smithServed']],
      ['🎨 Blau für {painter}', 'hint.blue', ['painterAsked', '!bannerDone']],
      ["🤧 {juggler's} Nase", 'hint.itch', ['jugglerAsked', '!jugglerHelped']],
      ['🔎 Lady Whistlebräu', 'hint.thief'],
    ],
  },
  ...Object.fromEntries(
    Object.entries(TOPICS).flatMap(([topic, steps]) => steps.flatMap((step, index) => nodesOf(topic, step, index))),
  ),
};
