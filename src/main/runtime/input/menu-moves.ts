export type Direction = 'left' | 'right' | 'up' | 'down';
export type MenuMove = Direction | 'confirm' | 'back';

export const MENU_KEYS: Record<string, MenuMove> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'back',
};

export const MENU_CONTROLS: Record<string, MenuMove> = {
  A: 'confirm',
  B: 'back',
  Left: 'left',
  Right: 'right',
  Up: 'up',
  Down: 'down',
  'LS-Left': 'left',
  'LS-Right': 'right',
  'LS-Up': 'up',
  'LS-Down': 'down',
};
