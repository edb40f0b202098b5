/** Each is a list of filled and outlined shapes on a grid of 24. */
// biome-ignore format: a table
const ICONS = {
  jar: [['#b9e04a', 'M7 6 4 9v11l2 2h12l2-2V9l-3-3z'], ['#f2bc3c', 'M6 2h12v4H6z'], ['#4a9c26', 'M13 10q3 0 2 4t-4 5-2-3 2-4 2-2']],
  pickle: [['#5cb82e', 'M14 2q6 0 5 8T11 22q-6 1-6-4 0-2 3-6t2-6 4-4']],
  dill: [['#ffc61a', 'M14 5q6 0 5 7T11 22q-6 1-6-4 0-2 3-5t2-5 4-3'], ['none', 'M15 5V1m0 4 4-3m-4 3-4-3']],
  miss: [['#d8382c', 'M7 4l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5z']],
  train: [['#4c4652', 'M3 5h8v6h5V7l-1-3h5l-1 3v4h2l2 8H3z'], ['#d8382c', 'M4 19a3 3 0 1 0 0-.1M14 20a2 2 0 1 0 0-.1']],
  tear: [['#58c4ff', 'M12 2q8 10 8 13a8 7 0 0 1-16 0q0-3 8-13']],
  shell: [['#d8382c', 'M8 2h8v14H8z'], ['#f2bc3c', 'M8 16h8v3h1v3H7v-3h1z']],
  tank: [['#c9ac6c', 'M6 12l1-5h8v1h8v2h-7v2z'], ['#a88a50', 'M1 12h21l-3 7H4z']],
  sauce: [['#e8271c', 'M10 5v3l-4 4v10h12V12l-4-4V5z'], ['#2f8a6c', 'M9 1h6v4H9z'], ['#fff3d6', 'M6 14h12v4H6z']],
  crown: [['#ffc61a', 'M2 6l6 6 4-9 4 9 6-6-2 14H4z']],
  lasso: [['none', 'M13 3c12 0 12 10 0 10S2 3 13 3M9 12q-4 3-1 5t-4 5']],
  gun: [['#4c4652', 'M9 9h14v4H9z'], ['#8c5532', 'M10 9v5l-3 1-4 4-2-5 6-5z']],
  pause: [['#3a1d12', 'M7 5h3v14H7zM14 5h3v14h-3z']],
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name, class: extra = '' }: { name: IconName; class?: string }) {
  return (
    <svg class={`icon ${extra}`} viewBox="0 0 24 24" aria-hidden="true">
      {ICONS[name].map(([fill, outline]) => (
        <path key={outline} fill={fill} d={outline} />
      ))}
    </svg>
  );
}
