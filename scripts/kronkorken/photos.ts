import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { CAST } from '../../src/shared/kronkorken/content/cast';
import { idInGame } from '../../src/shared/kronkorken/party/house-party';
import { ROOT } from '../games';

export const PHOTO_FOLDER = join(ROOT, 'public/assets/characters');

const PHOTO = { pixels: 272, quality: 72, pixelArtUpTo: 136 };
const HEIC_ADVICE =
  'the build cannot read HEIC. Export the photo as a JPEG named portrait.jpg, and take the HEIC out of this folder.';
const PORTRAIT_NAME = /^portrait\.(png|jpe?g|webp)$/i;
/** What file managers leave behind. */
const LITTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

/** Upright, square and small. Sharp writes no metadata unless asked, so the place where it was taken is gone. */
async function shrink(file: string): Promise<string> {
  const { width, height } = await sharp(file).metadata();
  const isPixelArt = Math.min(width, height) <= PHOTO.pixelArtUpTo;
  const picture = await sharp(file)
    .autoOrient()
    .resize(PHOTO.pixels, PHOTO.pixels, { kernel: isPixelArt ? 'nearest' : 'lanczos3' })
    .webp({ quality: PHOTO.quality, lossless: isPixelArt })
    .toBuffer();
  return `data:image/webp;base64,${picture.toString('base64')}`;
}

/** Reads `<folder>/<id>/portrait.png` and its like, and keys them as the game does. Any other picture there is a mistake, and is named. */
export async function readPhotos(folder: string): Promise<Record<string, string>> {
  const photos: Record<string, string> = {};
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  for (const entry of entries.filter(
    (one) => !one.isDirectory() && !LITTER.test(one.name) && one.name !== 'README.md',
  )) {
    const file = join(entry.parentPath, entry.name);
    const refuse = (reason: string) => new Error(`${relative(process.cwd(), file)}: ${reason}`);
    const named = relative(folder, entry.parentPath);
    const person = Object.entries(CAST).find(
      ([known]) => known.toLowerCase() === named.trim().normalize().toLowerCase(),
    );
    if (!person)
      throw refuse(
        `"${named}" is not in the cast. Put the file in a folder named one of: ${Object.keys(CAST).join(', ')}.`,
      );
    // Checked first, since a HEIC that is only renamed would fail again.
    if (/\.hei[cf]$/i.test(entry.name)) throw refuse(HEIC_ADVICE);
    if (!PORTRAIT_NAME.test(entry.name))
      throw refuse('the file must be named portrait.png, portrait.jpg or portrait.webp.');
    const id = idInGame(...person);
    if (photos[id]) throw refuse(`${person[0]} has more than one portrait. Keep one.`);
    photos[id] = await shrink(file).catch((error: Error) => {
      throw refuse(`this is no readable picture (${error.message.split('\n')[0]}).`);
    });
  }
  return photos;
}
