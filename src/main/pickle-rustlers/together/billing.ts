import type { ModeName } from '../../../shared/pickle-rustlers/together/lineup';

export const BILLING: Record<ModeName, { title: string; rules: string }> = {
  showdown: { title: 'Showdown', rules: 'Jar the biggest bounty. Lasso a rival’s pickle, or blast it loose.' },
  posse: { title: 'Posse', rules: 'One jar and one streak. Lasso a fallen friend. The Abrams seats two.' },
};
