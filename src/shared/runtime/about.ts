export type Domain = 'storage' | 'config' | 'keys' | 'gamepad' | 'identity' | 'upload' | 'outbox' | 'common' | 'intent';

/** What the build, the menu and a shell's listing say about a game. */
export interface About {
  /** The folder name, the address on the web and the napplet's d-tag. */
  id: string;
  title: string;
  description: string;
  /** One line for the arcade's menu. */
  controls: string;
  lang: 'en' | 'de';
  /** Painted before any script runs, so that the page never flashes white. */
  background: string;
  /** The shell services that the game uses where offered. None is ever required. */
  domains: readonly Domain[];
  /** It shows private people, so search engines are asked to leave it out. */
  unlisted?: boolean;
  /** The parameters that the game takes through the intent `napplet:game/open`, if it answers that at all. */
  opensWith?: readonly string[];
}
