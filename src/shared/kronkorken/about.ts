import type { About } from '../runtime/about';
import { say } from './party/party';

export const about: About = {
  id: 'kronkorken',
  title: say("{king's} Kronkorken Kreuzzug"),
  description: say(
    'Ein Party-Abenteuer in fünf Akten: Hol die {age} heiligen Kronkorken zurück und rette das Jubiläum.',
  ),
  controls: 'Ein Daumen genügt. Pfeiltasten und Controller gehen auch.',
  lang: 'de',
  background: '#150d22',
  domains: ['storage', 'config', 'keys', 'gamepad'],
};
