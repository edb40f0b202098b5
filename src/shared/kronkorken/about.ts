import type { About } from '../runtime/about';
import { say } from './party/party';
import { TITLES } from './party/titles';

export const about: About = {
  id: 'kronkorken',
  title: say(TITLES.game),
  description: say(TITLES.description),
  controls: 'Ein Daumen genügt. Pfeiltasten und Controller gehen auch.',
  lang: 'de',
  background: '#150d22',
  unlisted: true,
  domains: ['storage', 'config', 'keys', 'gamepad'],
};
