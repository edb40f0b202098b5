/** A colour in OKLab, where equal distances look about equally different. Lightness runs from 0 to 1. */
export type Lab = [lightness: number, greenToRed: number, blueToYellow: number];

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2);

export function labOf(red: number, green: number, blue: number): Lab {
  const [r, g, b] = [LINEAR[red] ?? 1, LINEAR[green] ?? 1, LINEAR[blue] ?? 1];
  const long = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
  const middle = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const short = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
  return [
    0.2105 * long + 0.7936 * middle - 0.0041 * short,
    1.978 * long - 2.4286 * middle + 0.4506 * short,
    0.0259 * long + 0.7828 * middle - 0.8087 * short,
  ];
}

export const labOfColour = (colour: number) => labOf(colour >> 16, (colour >> 8) & 255, colour & 255);

/** A wrong hue shows more in a face than a wrong shade does. */
const HUE_WEIGHT = 2.5;

/** Squared. */
export function difference(one: Lab, other: Lab): number {
  return (one[0] - other[0]) ** 2 + ((one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2) * HUE_WEIGHT;
}

export function nearest(palette: readonly Lab[], colour: Lab): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < palette.length; index++) {
    const distance = difference(palette[index] as Lab, colour);
    if (distance < least) [best, least] = [index, distance];
  }
  return best;
}

/** Sums up colours by their weights. */
export class Blend {
  weight = 0;
  private readonly sum: Lab = [0, 0, 0];

  add(colour: Lab, weight: number): void {
    this.sum[0] += colour[0] * weight;
    this.sum[1] += colour[1] * weight;
    this.sum[2] += colour[2] * weight;
    this.weight += weight;
  }

  get mean(): Lab {
    return [this.sum[0] / this.weight, this.sum[1] / this.weight, this.sum[2] / this.weight];
  }
}
