import type { CastId } from '../cast';
import { FINALE } from './finale';
import { HINTS } from './hints';
import type { Condition, Script } from './node';
import { OUTSKIRTS } from './outskirts';
import { PROLOGUE } from './prologue';
import { TAVERN } from './tavern';
import { VILLAGE } from './village';

export const SCRIPT: Script = { ...PROLOGUE, ...TAVERN, ...VILLAGE, ...OUTSKIRTS, ...FINALE, ...HINTS };

/** A badge carries a mark while one of its person's conditions holds. Secrets get none. */
export const CALLING: Partial<Record<CastId, readonly Condition[]>> = {
  lutz: [['!gstanzlWon']],
  moritz: [['!stein4']],
  armend: [['!armendServed']],
  amy: [['!amyAsked'], ['gentian', '!bannerDone']],
  mario: [['!marioHelped']],
  nat: [['!boarWon']],
  mane: [['amyAsked', '!gentian']],
  hansi: [['!hansiMet'], ['stringD', 'stringG', 'stringA']],
  markus: [['!taiwan_dice_champion']],
};
