/**
 * The layout of the one buffer that travels between engine and page, as 64-bit floats:
 * the header, then the game's HUD numbers, then cues of four numbers each (index, value, pan, metres).
 */
export const HEADER = { cueCount: 0, frameMs: 1, rulesMs: 2, drawMs: 3, tier: 4, particles: 5 } as const;
export const HEADER_LENGTH = 6;
export const CUE_LENGTH = 4;
/** Cues beyond this wait for the next snapshot. */
export const CUES_PER_SNAPSHOT = 48;

export interface FrameCost {
  frameMs: number;
  rulesMs: number;
  drawMs: number;
  tier: number;
  particles: number;
}

export function createSnapshotBuffer(hudLength: number): ArrayBuffer {
  return new Float64Array(HEADER_LENGTH + hudLength + CUES_PER_SNAPSHOT * CUE_LENGTH).buffer;
}
