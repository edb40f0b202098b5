import type { Look } from '../../../../shared/kronkorken/content/look';
import { CLEAR, mix, tone } from '../pixels/colour';
import { round } from '../pixels/paints';
import type { Paint, Path, Pixels } from '../pixels/pixels';
import { BEARDS, HAIR_STYLES } from './hair';
import { HATS } from './hats';

const FACES: Record<Look['face'], Path> = {
  oval: [18, 22, 20, 12, 32, 9, 44, 12, 46, 22, 46, 35, 42, 46, 33, 52, 23, 46, 18, 35],
  round: [18, 22, 20, 12, 32, 9, 44, 12, 46, 22, 49, 36, 44, 48, 33, 52, 21, 48, 16, 36],
  slim: [19, 22, 21, 12, 32, 9, 43, 12, 46, 22, 46, 34, 40, 46, 33, 53, 25, 46, 19, 34],
  angular: [18, 22, 20, 11, 32, 7, 44, 11, 46, 22, 46, 42, 46, 42, 39, 51, 39, 51, 27, 51, 27, 51, 19, 42, 19, 42],
};

/** Skin is shaded in clean warm planes: dither on a face reads as a rash. */
export function skinPaint(skin: number): Paint {
  const shadow = mix(tone(skin, -1), 0xb04a3a, 0.14);
  const [light, deep] = [tone(skin, 1), tone(shadow, -1)];
  return (_x, _y, across, down) => {
    if (across > 0.93 || down > 0.97) return deep;
    if (across > 0.8 || across < 0.05) return shadow;
    return (across - 0.36) ** 2 + (down - 0.22) ** 2 * 2.5 < 0.035 ? light : skin;
  };
}

export function paintHairBehind(p: Pixels, look: Look): void {
  p.edged(() => HAIR_STYLES[look.hair].behind?.(p, tone(look.hairColour, -1)));
}

/** All of a head but its features, which differ between a portrait and a figure. */
export function paintHead(p: Pixels, look: Look): void {
  const { skin, hairColour, beard, hat } = look;
  p.edged(
    () => {
      for (const x of [18, 46.5]) p.oval(round(mix(skin, 0xd06050, 0.18), 0.6), x, 32, 2.8, 4.5);
      p.blob(skinPaint(skin), FACES[look.face]);
    },
    tone(skin, -5),
  );
  if (beard === 'stubble') {
    const stubble: Paint = (x, y, across, down, under) =>
      down > 0.7 - (across - 0.5) ** 2 * 0.7 ? mix(under, hairColour, (x + y) & 1 ? 0.42 : 0.2) : CLEAR;
    p.blob(stubble, FACES[look.face]);
  }
  if (look.hair === 'bald') p.oval(tone(skin, 4), 27, 13, 4, 1.6);
  if (beard) BEARDS[beard](p, hairColour);
  p.edged(() => HAIR_STYLES[look.hair].over?.(p, hairColour), tone(hairColour, -4));
  if (hat) p.edged(() => HATS[hat](p, look.hatColour ?? look.cloth));
}
