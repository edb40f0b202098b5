import { useArcade } from '../ui/context';

/**
 * What the player must know about their save. Every title shows it, in view at every size; any other screen may.
 * `kept` is said in place of "Saved." where the save holds less than this very moment.
 */
export function SaveNotice({ kept }: { kept?: string }) {
  const { saves, words, host, layers } = useArcade();
  const unreadable = saves.slots.unreadable.value;
  const status = saves.status.value;
  const holdsProgress = saves.data.value !== null;
  const stored = holdsProgress && (status === 'saved' || status === 'ready');
  const warnOfUpdates = host.storage?.wipedByUpdates && holdsProgress && layers.screen.value === 'title';
  const text = [
    unreadable && words.saves.unreadable[unreadable.problem],
    (stored && kept) || words.saves.status[status] || (warnOfUpdates && words.saves.shellWipes),
  ];
  return (
    <p class="save-notice message" role="status" data-status={status}>
      {text.filter(Boolean).join(' ')}
    </p>
  );
}
