const float = new DataView(new ArrayBuffer(8));

/** FNV-1a over every bit of a state, in the order of its fields. An object that is met again counts by its place. */
export function checksumOf(state: unknown): number {
  const places = new Map<object, number>();
  let sum = 0x811c9dc5;
  const mix = (word: number) => {
    sum = Math.imul(sum ^ word, 0x01000193);
    // Multiplying carries only upward, so the high bits are folded back in.
    sum ^= sum >>> 15;
  };
  const visit = (value: unknown): void => {
    if (typeof value === 'number') {
      // JSON keeps no negative zero, and engines differ in the bits of NaN.
      float.setFloat64(0, value || 0);
      mix(float.getUint32(0));
      mix(float.getUint32(4));
    } else if (typeof value !== 'object' || value === null) {
      if (typeof value !== 'function') for (const letter of `${value};`) mix(letter.codePointAt(0) ?? 0);
    } else if (places.has(value)) {
      mix(places.get(value) ?? 0);
    } else {
      places.set(value, places.size);
      const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
      mix(parts.length);
      for (const part of parts) visit(part);
    }
  };
  visit(state);
  return sum >>> 0;
}
