import type { About } from '../runtime/about';

export const about: About = {
  id: 'city-breaker',
  title: 'City Breaker',
  description:
    'Sixty days to stop a city that supplies a war. Find its weakest link, plan the raids and fly them. The counters show who paid.',
  controls: 'Mouse or touch to command. Arrows, the touch stick or a pad to fly.',
  lang: 'en',
  background: '#03080a',
  domains: ['storage', 'config', 'gamepad'],
};
