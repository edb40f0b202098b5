import { BUNKER } from './bunker';
import { FINALE } from './finale';
import { HINTS } from './hints';
import { INVESTIGATION } from './investigation';
import { ALL_STRINGS, type Condition, remark, type Script, when } from './node';
import { OUTSKIRTS } from './outskirts';
import { PROLOGUE } from './prologue';
import { PUZZLES } from './puzzles';
import { TAVERN } from './tavern';
import { VILLAGE } from './village';
import { WRONG_TRIES } from './wrong-tries';

export const SCRIPT: Script = {
  ...PROLOGUE,
  ...TAVERN,
  ...VILLAGE,
  ...OUTSKIRTS,
  ...BUNKER,
  ...PUZZLES,
  ...WRONG_TRIES,
  ...INVESTIGATION,
  ...FINALE,
  ...HINTS,
  'king.shredded': when(['shredded', '!jugglerHelped'], 'king: Es zieht. Aber majestätisch.'),
  'king.hello': remark('king: {king.quote}'),
  'strings+bard.use': { ...remark('bard: Zeig her! Ich zähle: {strings} von drei.'), next: 'bard' },
};

/** A badge carries a mark while one of its person's conditions holds. Secrets get none. */
export const CALLING: Partial<Record<string, readonly Condition[]>> = {
  rhymer: [['!gstanzlWon']],
  barkeep: [['!stein4']],
  smith: [['!smithServed']],
  painter: [['!bannerDone']],
  juggler: [['!jugglerHelped']],
  hunter: [['!boarWon']],
  hiker: [['painterAsked', '!gentian']],
  bard: [['!bardMet'], ALL_STRINGS],
  elder: [['!taiwan_dice_champion']],
};
