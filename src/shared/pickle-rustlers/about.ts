import type { About } from '../runtime/about';

export const about: About = {
  id: 'pickle-rustlers',
  title: 'Pickle Rustlers',
  description: 'A low-poly western. Lasso runaway pickles and drag them into the Giant Pickle Jar before sundown.',
  controls: 'WASD or arrows to ride, E to lasso, Space to shoot. Touch and pads work too.',
  lang: 'en',
  background: '#e9a05c',
  domains: ['storage', 'config', 'keys', 'gamepad', 'identity', 'upload', 'outbox', 'common', 'intent'],
  opensWith: ['ride', 'valley', 'pace'],
};
