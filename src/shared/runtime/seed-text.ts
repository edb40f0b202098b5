export const MAX_SEED_LENGTH = 64;

/** Friends retype seeds by eye, so case, accents, quotes, spacing and punctuation must not matter. */
export function tidySeed(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, '')
    .split(/[^\p{L}\p{N}\p{Extended_Pictographic}]+/u)
    .filter(Boolean)
    .join('-');
}

/** FNV-1a over the tidied text. */
export function seedFromText(text: string): number {
  let hash = 0x811c9dc5;
  for (const letter of tidySeed(text)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return hash >>> 0;
}
