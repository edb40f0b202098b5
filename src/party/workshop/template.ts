import { TEMPLATE_ELEMENT } from '../file/marks';

/** The game with gaps for a party, which the build has put into this page. */
export const GAME_TEMPLATE: string = JSON.parse(document.getElementById(TEMPLATE_ELEMENT)?.textContent ?? '');
