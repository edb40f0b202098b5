import { computed, signal } from '@preact/signals';
import {
  type PosseRun,
  type PosseSave,
  readPosse,
  withPosse,
} from '../../../shared/pickle-rustlers/together/posse-save';
import { arcade } from '../arcade';

/** A later format takes an entry of its own, so that no release overwrites what it cannot read. */
const ENTRY = 'format 1';
const table = arcade.openTable('posse');

export const posseSave = computed(() => readPosse(table.entries.value[ENTRY]));
/** A Posse that has not won a day has nothing to lose, and starts afresh. */
export const posseUnderWay = computed(() => {
  const { run } = posseSave.value;
  return run && run.day > 1 ? run : undefined;
});
/** Names a day as saved only once the store has taken it. */
export const posseNotice = signal('');

function change(edit: (kept: PosseSave) => PosseSave): Promise<boolean> {
  return table.change((entries) => ({ ...entries, [ENTRY]: edit(readPosse(entries[ENTRY])) }));
}

export async function keepPosse(run: PosseRun, bounty: number): Promise<void> {
  const stored = await change((kept) => withPosse(kept, run, bounty));
  const saved = posseSave.value.run;
  const isOurs = saved?.valley === run.valley && saved.day === run.day;
  if (!stored) posseNotice.value = 'This Posse cannot be saved here.';
  else if (isOurs) posseNotice.value = `Posse saved at the dawn of day ${run.day}.`;
  else posseNotice.value = 'Not saved: a Posse in another tab has got further.';
}

/** At the player's word, so it may go back in time. The better of the two bests stays. */
export function adoptPosse({ best, run }: PosseSave): void {
  void change((kept) => ({ best: Math.max(kept.best, best), run: run ?? kept.run }));
}

/** Makes way for a new Posse. */
export function endPosse(): void {
  void change((kept) => ({ ...kept, run: null }));
}

/** Resolves once the store has been read, so that a slow one cannot hide a Posse from whoever would replace it. */
export function loadPosse(): Promise<unknown> {
  return table.refresh();
}
