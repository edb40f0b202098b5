import type { ReadonlySignal } from '@preact/signals';

/** A component of its own, so that a changing number renders nothing else. */
export function Meter({ label, percent }: { label: string; percent: ReadonlySignal<number> }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a meter element cannot be styled alike in all browsers
    <span
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={percent.value}
    >
      <i style={{ scale: `${percent.value / 100} 1` }} />
    </span>
  );
}
