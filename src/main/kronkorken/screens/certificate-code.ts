import { generate } from 'lean-qr/nano';
import { CARRIES_PODIUM, PARTY } from '../../../shared/kronkorken/party/party';
import { podiumLink, type Result, resultCode } from '../../../shared/kronkorken/party/result-code';
import { arcade } from '../arcade';

/** Undefined where the game has no address: in a shell, or as a file whose host gave none. */
export function podiumAddress(): string | undefined {
  const here = arcade.host.address?.href ?? PARTY.address;
  if (!here || CARRIES_PODIUM) return here?.replace(/#.*/, '');
  const { origin, pathname } = new URL(here);
  return `${origin}${pathname.replace(/\/(?:[^/]+\.html?)?$/, '')}/podium/`;
}

export const linkTo = (result: Result) => podiumLink(podiumAddress() ?? '', [resultCode(result)]);

/** One pixel for each module, with the quiet border that scanners need. */
export function qrPicture(text: string): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  generate(text).toCanvas(canvas, { off: [255, 255, 255] });
  return canvas;
}
