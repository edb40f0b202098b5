import type { BufferAttribute, InterleavedBuffer, Mesh } from 'three';

/** Returns a function that sends only the first `count` numbers of a buffer to the GPU, and allocates nothing. */
export function partialUpload(buffer: BufferAttribute | InterleavedBuffer): (count: number) => void {
  const range = { start: 0, count: 0 };
  return (count) => {
    if (count === 0) return;
    range.count = count;
    buffer.updateRanges[0] = range;
    buffer.needsUpdate = true;
  };
}

export function show(meshes: readonly Mesh[], visible: boolean): void {
  for (const mesh of meshes) mesh.visible = visible;
}
