import { FINALE } from './finale';
import { HINTS } from './hints';
import type { Condition, Script } from './node';
import { OUTSKIRTS } from './outskirts';
import { PROLOGUE } from './prologue';
import { TAVERN } from './tavern';
import { VILLAGE } from './village';

export const SCRIPT: Script = { ...PROLOGUE, ...TAVERN, ...VILLAGE, ...OUTSKIRTS, ...FINALE, ...HINTS };

/** A badge carries a mark while one of its person's conditions holds. Secrets get none. */
export const CALLING: Partial<Record<string, readonly Condition[]>> = {
  rhymer: [['!gstanzlWon']],
  barkeep: [['!stein4']],
  smith: [['!smithServed']],
  painter: [['!painterAsked'], ['gentian', '!bannerDone']],
  juggler: [['!jugglerHelped']],
  hunter: [['!boarWon']],
  hiker: [['painterAsked', '!gentian']],
  bard: [['!bardMet'], ['stringD', 'stringG', 'stringA']],
  elder: [['!taiwan_dice_champion']],
};
