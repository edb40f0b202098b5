import { HAIR, SKIN } from '../../shared/kronkorken/content/look';
import { clamp } from '../../shared/runtime/math';
import { INK, mix, tone, WHITE } from '../../worker/kronkorken/view/pixels/colour';
import { CLOTHES } from '../draft/party-of';
import { Blend, difference, type Lab, labOf, labOfColour, nearest } from './oklab';
import { FACE, PHOTO_SIZE, WINDOW_RADIUS } from './packed-photo';

const STYLE = {
  colours: 22,
  rounds: 6,
  /** How much more a pixel of the face counts when the colours are chosen. */
  faceWeight: 6,
  /** Colours closer than this melt into one plane, in the face and around it. */
  melt: { face: 0.035, around: 0.09 },
  sharpen: 0.75,
  saturation: 1.22,
  warming: { share: 0.8, most: 0.03 },
  /** The picture's darkest and lightest parts are moved toward these, by no more than this gain. */
  levels: { dark: 0.2, light: 0.93, mostGain: 2 },
};

export const SKINS = [SKIN.fair, SKIN.warm, SKIN.tan, SKIN.deep, 0x66402c];
export const SKIN_LABS = SKINS.map(labOfColour);
const MATERIALS = [
  ...SKINS.flatMap((skin) => [skin, mix(skin, 0xd06050, 0.22), mix(skin, 0xa09098, 0.35), mix(skin, 0xe08030, 0.2)]),
  ...Object.values(HAIR),
  ...CLOTHES.flatMap((cloth) => [cloth, mix(cloth, HAIR.grey, 0.55)]),
  0xc9505a,
];
/** The ramps from which the game's people are painted. */
export const GAME_COLOURS = [
  INK,
  WHITE,
  ...MATERIALS.flatMap((colour) => [-6, -4.5, -3, -2, -1, 0, 1, 2, 4].map((step) => tone(colour, step))),
];
const GAME_LABS = GAME_COLOURS.map(labOfColour);

const xOf = (index: number) => index % PHOTO_SIZE;
const yOf = (index: number) => Math.floor(index / PHOTO_SIZE);
const inFace = (index: number) =>
  Math.hypot((xOf(index) - FACE.x) / FACE.radiusX, (yOf(index) - FACE.y) / FACE.radiusY) < 1.05;
const inWindow = (index: number) =>
  Math.hypot(xOf(index) - PHOTO_SIZE / 2, yOf(index) - PHOTO_SIZE / 2) < WINDOW_RADIUS + 2;

function eachNeighbour<Item>(
  picture: readonly Item[],
  index: number,
  reach: number,
  visit: (item: Item) => void,
): void {
  const [x, y] = [xOf(index), yOf(index)];
  for (let row = Math.max(0, y - reach); row <= Math.min(PHOTO_SIZE - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(PHOTO_SIZE - 1, x + reach); column++) {
      visit(picture[row * PHOTO_SIZE + column] as Item);
    }
  }
}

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

/** Takes the cast of a flash or a lamp out of the picture, by moving its skin toward the nearest of the game's. */
function warm(picture: readonly Lab[]): Lab[] {
  const face = new Blend();
  picture.forEach((colour, index) => {
    if (inFace(index) && yOf(index) > FACE.eyesY) face.add(colour, colour[0] ** 4 + 1e-6);
  });
  const [, a, b] = face.mean;
  const [, wantedA = a, wantedB = b] = SKIN_LABS[nearest(SKIN_LABS, face.mean)] ?? [];
  const shift = (gap: number) => clamp(gap * STYLE.warming.share, -STYLE.warming.most, STYLE.warming.most);
  return picture.map((own) => [own[0], own[1] + shift(wantedA - a) * own[0], own[2] + shift(wantedB - b) * own[0]]);
}

/** A bilateral filter: grain and wrinkles go, and edges stay. */
function melt(picture: readonly Lab[]): Lab[] {
  return picture.map((own, index) => {
    const likeness = (inFace(index) ? STYLE.melt.face : STYLE.melt.around) ** 2;
    const blend = new Blend();
    eachNeighbour(picture, index, 2, (other) => blend.add(other, 1 / (1 + (difference(own, other) / likeness) ** 2)));
    return blend.mean;
  });
}

/** Dark lines are deepened more than light ones are lifted, which inks the eyes, the mouth and the outline. */
function ink(picture: readonly Lab[]): Lab[] {
  return picture.map(([shade, a, b], index) => {
    const around = new Blend();
    eachNeighbour(picture, index, 2, (other) => around.add(other, 1));
    const step = shade - around.mean[0];
    return [shade + step * STYLE.sharpen * (step < 0 ? 1 : 0.4), a, b];
  });
}

/** The few of the game's colours that suit this picture best, by k-means from colours far apart. */
function choosePalette(picture: readonly Lab[]): number[] {
  const samples = picture.flatMap((colour, index) =>
    index % 5 < 2 && inWindow(index) ? [{ colour, weight: inFace(index) ? STYLE.faceWeight : 1, gap: 1 }] : [],
  );
  let centres: Lab[] = [];
  while (centres.length < STYLE.colours) {
    const { colour } = samples.reduce((worst, one) => (one.gap * one.weight > worst.gap * worst.weight ? one : worst));
    for (const sample of samples) sample.gap = Math.min(sample.gap, difference(sample.colour, colour));
    centres.push(colour);
  }
  for (let round = 0; round < STYLE.rounds; round++) {
    const blends = centres.map(() => new Blend());
    for (const { colour, weight } of samples) blends[nearest(centres, colour)]?.add(colour, weight);
    centres = blends.filter(({ weight }) => weight > 0).map(({ mean }) => mean);
  }
  return [...new Set(centres.map((centre) => GAME_COLOURS[nearest(GAME_LABS, centre)] ?? INK))];
}

/** A pixel with no neighbour of its colour takes a near one from them. A pupil or a glint has none, and stays. */
function despeckle(indices: readonly number[], palette: readonly Lab[]): number[] {
  const NEAR = 0.09 ** 2;
  return indices.map((own, index) => {
    const votes = palette.map(() => 0);
    eachNeighbour(indices, index, 1, (other) => {
      if (difference(palette[own] as Lab, palette[other] as Lab) < NEAR) votes[other] = (votes[other] ?? 0) + 1;
    });
    return (votes[own] ?? 0) > 2 ? own : votes.indexOf(Math.max(...votes));
  });
}

/** Turns a framed square of `PHOTO_SIZE`, as RGBA bytes, into pixel art: one 0xRRGGBB for each pixel. */
export function pixelate(bytes: ArrayLike<number>): number[] {
  const photo = Array.from({ length: PHOTO_SIZE ** 2 }, (_, index) =>
    labOf(bytes[index * 4] ?? 0, bytes[index * 4 + 1] ?? 0, bytes[index * 4 + 2] ?? 0),
  );
  const picture = ink(melt(warm(stretchLevels(photo))));
  const colours = choosePalette(picture);
  const palette = colours.map(labOfColour);
  const indices = despeckle(
    picture.map((colour) => nearest(palette, colour)),
    palette,
  );
  return indices.map((colour, index) => (inWindow(index) && colours[colour]) || INK);
}
