/** The few kinds of layer that the two face networks consist of. */

/** Row by row, with the channels of a pixel side by side. */
export interface Tensor {
  width: number;
  height: number;
  channels: number;
  data: Float32Array;
}

/** As the build writes them into the workshop: each weight is a byte on a scale from `min`, and the bytes are base64. */
export type PackedWeights = Record<string, { min: number; scale: number; bytes: string }>;
export type Weights = Record<string, Float32Array | undefined>;

export function unpackWeights(packed: PackedWeights): Weights {
  const entries = Object.entries(packed).map(([name, { min, scale, bytes }]) => [
    name,
    Float32Array.from(atob(bytes), (byte) => min + byte.charCodeAt(0) * scale),
  ]);
  return Object.fromEntries(entries);
}

function tensor(width: number, height: number, channels: number): Tensor {
  return { width, height, channels, data: new Float32Array(width * height * channels) };
}

/** RGBA bytes as a network takes them: about the mean colour that it was trained on. */
export function tensorOf(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  mean: readonly number[],
): Tensor {
  const picture = tensor(width, height, 3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      picture.data[pixel * 3 + channel] = ((data[pixel * 4 + channel] as number) - (mean[channel] as number)) / 255;
    }
  }
  return picture;
}

/** Nearly all the time goes here. Four outputs at once share each input that is read. */
export function multiply(inputs: Float32Array, matrix: Float32Array, bias: Float32Array, out: Float32Array, at = 0) {
  const outputs = bias.length;
  const last = outputs - 4;
  for (let group = 0; group < outputs; group += 4) {
    // A count that is no multiple of four has its last few worked out twice.
    const first = Math.min(group, last);
    let a = bias[first] as number;
    let b = bias[first + 1] as number;
    let c = bias[first + 2] as number;
    let d = bias[first + 3] as number;
    for (let input = 0, cell = first; input < inputs.length; input++, cell += outputs) {
      const value = inputs[input] as number;
      a += value * (matrix[cell] as number);
      b += value * (matrix[cell + 1] as number);
      c += value * (matrix[cell + 2] as number);
      d += value * (matrix[cell + 3] as number);
    }
    out[at + first] = a;
    out[at + first + 1] = b;
    out[at + first + 2] = c;
    out[at + first + 3] = d;
  }
}

interface Window {
  stride: number;
  /** How many pixels the window of 3 by 3 reaches up and to the left. */
  back: number;
}

/** An ordinary convolution, or a separable one where the layer has a filter for each channel. */
export function convolve(input: Tensor, weights: Weights, layer: string, { stride, back }: Window): Tensor {
  const { width, height, channels, data } = input;
  const perChannel = weights[`${layer}/depthwise_filter`];
  const matrix = weights[`${layer}/${perChannel ? 'pointwise_filter' : 'filters'}`] as Float32Array;
  const bias = weights[`${layer}/bias`] as Float32Array;
  const output = tensor(Math.ceil(width / stride), Math.ceil(height / stride), bias.length);
  const patch = new Float32Array(perChannel ? channels : channels * 9);
  for (let pixel = 0; pixel < output.width * output.height; pixel++) {
    const left = (pixel % output.width) * stride - back;
    const top = Math.floor(pixel / output.width) * stride - back;
    patch.fill(0);
    for (let tap = 0; tap < 9; tap++) {
      const x = left + (tap % 3);
      const y = top + Math.floor(tap / 3);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const from = (y * width + x) * channels;
      for (let channel = 0; channel < channels; channel++) {
        const value = data[from + channel] as number;
        const cell = tap * channels + channel;
        if (perChannel) patch[channel] = (patch[channel] as number) + value * (perChannel[cell] as number);
        else patch[cell] = value;
      }
    }
    multiply(patch, matrix, bias, output.data, pixel * bias.length);
  }
  return output;
}

/** The largest of each 2 by 2 pixels. */
export function pool({ width, height, channels, data }: Tensor, stride: number): Tensor {
  const output = tensor(Math.ceil(width / stride), Math.ceil(height / stride), channels);
  for (let pixel = 0; pixel < output.width * output.height; pixel++) {
    const x = (pixel % output.width) * stride;
    const y = Math.floor(pixel / output.width) * stride;
    const right = x + 1 < width ? channels : 0;
    const below = y + 1 < height ? width * channels : 0;
    for (let channel = 0, at = (y * width + x) * channels; channel < channels; channel++, at++) {
      const upper = Math.max(data[at] as number, data[at + right] as number);
      const lower = Math.max(data[at + below] as number, data[at + below + right] as number);
      output.data[pixel * channels + channel] = Math.max(upper, lower);
    }
  }
  return output;
}

/** The sum of tensors of one shape, with what is below zero scaled by `leak`. */
export function rectified(leak: number, first: Tensor, ...others: Tensor[]): Tensor {
  const data = first.data.slice();
  for (const other of others) {
    for (let at = 0; at < data.length; at++) data[at] = (data[at] as number) + (other.data[at] as number);
  }
  for (let at = 0; at < data.length; at++) data[at] = Math.max(data[at] as number, (data[at] as number) * leak);
  return { ...first, data };
}
