import { INK } from '../../worker/kronkorken/view/pixels/colour';
import { withBackdrop } from './backdrop';
import { GAME_COLOURS } from './game-colours';
import { eachNeighbour, inFace, inWindow } from './grid';
import { Blend, difference, type Lab, labOf, labOfColour, nearest } from './oklab';
import { PHOTO_SIZE } from './packed-photo';
import { retouch } from './retouch';

const STYLE = {
  colours: 22,
  rounds: 6,
  /** How much more a pixel of the face counts when the colours are chosen. */
  faceWeight: 6,
  /** Colours closer than this melt into one plane, in the face and around it. */
  melt: { face: 0.035, around: 0.09 },
  sharpen: 0.75,
};

const GAME_LABS = GAME_COLOURS.map(labOfColour);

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
  const picture = ink(melt(withBackdrop(retouch(photo), photo)));
  const colours = choosePalette(picture);
  const palette = colours.map(labOfColour);
  const indices = despeckle(
    picture.map((colour) => nearest(palette, colour)),
    palette,
  );
  return indices.map((colour, index) => (inWindow(index) && colours[colour]) || INK);
}
