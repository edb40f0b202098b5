import type { Compose } from './posting';
import type { Note, Publisher, UploadedPicture } from './publisher';

/** Well under the 64 KiB that the strictest shell signs, even if every letter takes three bytes. */
export const MAX_NOTE_LENGTH = 10_000;

export interface Card {
  picture: File;
  width: number;
  height: number;
  description: string;
  /** Lower case, without the `#`. */
  hashtag: string;
}

/** A kind 1 note with the picture's address in its text and a NIP-92 `imeta` tag for that same address. */
export function composeNote(text: string, card: Card, upload: UploadedPicture, nowSeconds: number): Note {
  const facts = new Map([
    ['url', upload.url],
    ['m', card.picture.type],
    ['dim', `${card.width}x${card.height}`],
    ['size', String(card.picture.size)],
    ['alt', card.description],
  ]);
  // The shell may have recompressed the picture, so its facts outrank ours.
  for (const [name, value] of upload.facts) {
    if (name && value && name !== 'url' && !value.startsWith('blossom:')) facts.set(name, value);
  }
  const tagged = new RegExp(`(^|\\s)#${card.hashtag}(?![\\p{L}\\p{N}_])`, 'iu').test(text);
  const content = [text.trim(), tagged ? '' : `#${card.hashtag}`, upload.url].filter(Boolean).join('\n\n');
  const imeta = ['imeta', ...[...facts].map((fact) => fact.join(' '))];
  return { kind: 1, content, tags: [imeta, ['t', card.hashtag]], created_at: nowSeconds };
}

/** Makes the notes for one card, whose picture is uploaded at most once. */
export function cardComposer(card: Card, publisher: Publisher): (text: string) => Compose {
  let upload: UploadedPicture | undefined;
  return (text) => async () => {
    if (text.length > MAX_NOTE_LENGTH) return 'tooLong';
    const result = upload ?? (await publisher.upload?.(card.picture, card.description)) ?? 'uploadFailed';
    if (typeof result === 'string') return result;
    upload = result;
    return composeNote(text, card, upload, Math.floor(Date.now() / 1000));
  };
}
