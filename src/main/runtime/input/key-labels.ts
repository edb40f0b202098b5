import { signal } from '@preact/signals';

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
const printed = signal<Record<string, string>>({});

/** What is printed on the key at this position, as far as the browser or the player's typing has shown. */
export function keyLabel(code: string): string {
  return printed.value[code] ?? SYMBOLS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/g, '');
}

export function learnKeyLabel({
  code,
  key,
  shiftKey,
  altKey,
}: Pick<KeyboardEvent, 'code' | 'key'> & Partial<KeyboardEvent>) {
  // On AZERTY the digit row types symbols, but its digits are still printed on it.
  if (key?.length !== 1 || key === ' ' || shiftKey || altKey || code.startsWith('Digit')) return;
  const label = key.toUpperCase();
  if (keyLabel(code) !== label) printed.value = { ...printed.value, [code]: label };
}

/** Only Chromium can tell, and not inside a sandbox. */
export function askForKeyLabels(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  if (window !== parent) return;
  keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, key] of layout) learnKeyLabel({ code, key });
    },
    () => {},
  );
}
