/** Filled and outlined shapes on a grid of 24: the sheet, the bandana, the eyes, the hat's crown and its brim. */
// biome-ignore format: a table
const SHAPES = [
  ['#c4f0ff', 'M6 9q-1 8-2.5 13.5l3.5-2 2.5 2.5 2.5-2.5 2.5 2.5 2.5-2.5 3.5 2Q19 17 18 9z'],
  ['#d8382c', 'M5.3 14.5q6.7 1.5 13.4 0L12 19z'],
  ['#3a1d12', 'M9 11.5l1.4.5-.5 1H9zm6 0-1.4.5.5 1h.9z'],
  ['#6cc4e8', 'M7 8l1-6q1-1.5 4 .3Q15 .5 16 2l1 6z'],
  ['#8fd8f4', 'M1.5 5.5Q12 9.5 22.5 5.5 21 10 12 10T1.5 5.5'],
] as const;

export function GhostPortrait({ label }: { label: string }) {
  return (
    <svg class="icon ghost-portrait" viewBox="0 0 24 24" role="img" aria-label={label}>
      {SHAPES.map(([fill, outline]) => (
        <path key={outline} fill={fill} d={outline} />
      ))}
    </svg>
  );
}
