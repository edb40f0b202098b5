import { Unzlib, zlibSync } from 'fflate';

/** Deflate expands a byte about a thousandfold at most, so a piece this small cannot overshoot a limit by much. */
const PIECE_BYTES = 512;
const CHECKSUM_BYTES = 4;

/** Deflates into base64 without padding, an alphabet with nothing that chat apps style. */
export function pack(bytes: Uint8Array): string {
  const letters = Array.from(zlibSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte));
  return btoa(letters.join('')).replace(/=+$/, '');
}

export function unpack(base64: string, mostBytes: number): Uint8Array | 'tooLarge' | 'altered' {
  try {
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const bytes = inflate(packed, mostBytes);
    if (!bytes) return 'tooLarge';
    // fflate writes zlib's checksum but does not check it.
    const checksum = zlibSync(bytes, { level: 0 }).subarray(-CHECKSUM_BYTES);
    return `${checksum}` === `${packed.subarray(-CHECKSUM_BYTES)}` ? bytes : 'altered';
  } catch {
    return 'altered';
  }
}

/** Stops as soon as the limit is passed, so that a small code cannot unpack into gigabytes. */
function inflate(packed: Uint8Array, mostBytes: number): Uint8Array | undefined {
  const bytes = new Uint8Array(mostBytes);
  let size = 0;
  const inflater = new Unzlib((piece) => {
    if (size + piece.length <= mostBytes) bytes.set(piece, size);
    size += piece.length;
  });
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    inflater.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
    if (size > mostBytes) return undefined;
  }
  return bytes.slice(0, size);
}
