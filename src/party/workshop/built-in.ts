import type { PackedWeights } from '../faces/layers';
import { TEMPLATE_ELEMENT, WEIGHTS_ELEMENT } from '../file/marks';

const dataIn = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? '');

/** The game with gaps for a party, which the build has put into this page. */
export const GAME_TEMPLATE: string = dataIn(TEMPLATE_ELEMENT);

/** So are the networks that find faces, since nothing may be sent anywhere to find them. */
export const packedWeights = (): PackedWeights => dataIn(WEIGHTS_ELEMENT);
