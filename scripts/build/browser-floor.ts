/** The oldest browsers that every game plays in, under the names of MDN's compatibility data. */
export const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 106, firefox: 115 } as const;

export const FLOOR_NAMES = `Safari ${FLOOR.safari}, Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox}`;
export const VITE_TARGETS = [
  `safari${FLOOR.safari}`,
  `ios${FLOOR.safari_ios}`,
  `chrome${FLOOR.chrome}`,
  `firefox${FLOOR.firefox}`,
];
export const BROWSERSLIST = [
  `safari ${FLOOR.safari}`,
  `ios_saf ${FLOOR.safari_ios}`,
  `chrome ${FLOOR.chrome}`,
  `firefox ${FLOOR.firefox}`,
];
