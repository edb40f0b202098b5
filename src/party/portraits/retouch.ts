import { clamp } from '../../shared/runtime/math';
import { SKIN_LABS } from './game-colours';
import { fromFace, inWindow, yOf } from './grid';
import { Blend, type Lab, nearest } from './oklab';
import { FACE } from './packed-photo';

const STYLE = {
  saturation: 1.22,
  warming: { share: 0.8, most: 0.03 },
  /** The picture's darkest and lightest parts are moved toward these, by no more than this gain. */
  levels: { dark: 0.2, light: 0.93, mostGain: 2 },
  /** A face that is lighter than this on average has been flashed at, and is given back its shading. */
  lightestFace: 0.825,
};

/** Rescues a dim or flat photo. A well-lit one keeps its shades, and so every skin its own. */
function stretchLevels(picture: readonly Lab[]): Lab[] {
  const { dark, light, mostGain } = STYLE.levels;
  const shades = Float32Array.from(
    picture.filter((_, index) => inWindow(index)),
    ([shade]) => shade,
  ).sort();
  const [low = 0, high = 1] = [0.02, 0.99].map((share) => shades[Math.floor(shades.length * share)]);
  const gain = clamp((light - dark) / (high - low), 0.9, mostGain);
  const floor = clamp(dark, low - 0.12, low + 0.14);
  const vivid = STYLE.saturation * Math.sqrt(gain);
  return picture.map(([shade, a, b]) => [floor + (shade - low) * gain, a * vivid, b * vivid]);
}

/** The colour of the cheeks and the chin, in which their lit parts count most. */
function complexion(picture: readonly Lab[]): Lab {
  const face = new Blend();
  picture.forEach((colour, index) => {
    if (fromFace(index) < 0.85 && yOf(index) > FACE.eyesY) face.add(colour, colour[0] ** 4 + 1e-6);
  });
  return face.mean;
}

function softenFlash(picture: readonly Lab[]): Lab[] {
  const power = clamp(Math.log(STYLE.lightestFace) / Math.log(clamp(complexion(picture)[0], 0.1, 0.99)), 1, 2);
  return picture.map(([shade, a, b]) => [Math.max(0, shade) ** power, a, b]);
}

/** Takes the cast of a flash or a lamp out of the picture, by moving its skin toward the nearest of the game's. */
function warm(picture: readonly Lab[]): Lab[] {
  const skin = complexion(picture);
  const [, a, b] = skin;
  const [, wantedA = a, wantedB = b] = SKIN_LABS[nearest(SKIN_LABS, skin)] ?? [];
  const shift = (gap: number) => clamp(gap * STYLE.warming.share, -STYLE.warming.most, STYLE.warming.most);
  return picture.map((own) => [own[0], own[1] + shift(wantedA - a) * own[0], own[2] + shift(wantedB - b) * own[0]]);
}

/** Lights a snapshot as the game's portraits are lit. */
export const retouch = (photo: readonly Lab[]) => warm(softenFlash(stretchLevels(photo)));
