import { computed, signal } from '@preact/signals';
import { type PosseRun, readPosse, withPosse } from '../../../shared/pickle-rustlers/together/posse-save';
import { arcade } from '../arcade';

/** A later format takes an entry of its own, so that no release overwrites what it cannot read. */
const ENTRY = 'format 1';
const table = arcade.openTable('posse');

export const posseSave = computed(() => readPosse(table.entries.value[ENTRY]));
/** Says "saved" only once the store has taken the latest change. */
export const posseNotice = signal('');

export async function keepPosse(run: PosseRun, bounty: number): Promise<void> {
  posseNotice.value = '';
  const stored = await table.change((entries) => ({
    ...entries,
    [ENTRY]: withPosse(readPosse(entries[ENTRY]), run, bounty),
  }));
  posseNotice.value = stored ? `Posse saved at the dawn of day ${run.day}.` : 'This Posse cannot be saved here.';
}

/** Resolves once the store has been read, so that a slow one cannot hide a Posse from whoever would replace it. */
export function loadPosse(): Promise<unknown> {
  return table.refresh();
}
