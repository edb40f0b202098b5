import type { About } from '../runtime/about';

export const about: About = {
  id: 'kronkorken',
  title: 'Saschas Kronkorken Kreuzzug',
  description: 'Ein Party-Abenteuer in fünf Akten: Hol die 40 heiligen Kronkorken zurück und rette das Jubiläum.',
  controls: 'Ein Daumen genügt. Pfeiltasten und Controller gehen auch.',
  lang: 'de',
  background: '#150d22',
  domains: ['storage', 'config', 'keys', 'gamepad'],
};
