import sharp from 'sharp';
import type { Sheet } from '../../src/party/cards/sheet';
import { lookOfGuest, partyOf } from '../../src/party/draft/party-of';
import { readPartyFile } from '../../src/party/file/party-file';
import { portraitOf } from '../../src/party/portraits/framed-photo';
import { HOUSE_PARTY } from '../../src/shared/kronkorken/party/house-party';
import { lookOf } from '../../src/worker/kronkorken/view/people/figure';
import type { Pixels } from '../../src/worker/kronkorken/view/pixels/pixels';
import { PHOTO_FOLDER, readPhotos } from './photos';

/** Whom the cards are for. */
type Honours = Omit<Sheet, 'address'>;

const FILE_FAULTS = {
  foreign: 'That file is not a game from the workshop.',
  damaged: 'That game is damaged, or was not downloaded whole.',
  newer: 'That game is from a newer workshop.',
};

async function pngAddress(pixels: Pixels): Promise<string> {
  const bytes = new Uint8ClampedArray(pixels.data.length * 4);
  pixels.copyTo(bytes);
  const png = await sharp(bytes, { raw: { width: pixels.width, height: pixels.height, channels: 4 } })
    .png()
    .toBuffer();
  return `data:image/png;base64,${png.toString('base64')}`;
}

export async function houseHonours(): Promise<Honours> {
  const { king } = await readPhotos(PHOTO_FOLDER);
  return { party: HOUSE_PARTY, portrait: king ?? (await pngAddress(portraitOf(lookOf('king')))) };
}

export async function honoursIn(html: string): Promise<Honours> {
  const reading = readPartyFile(html);
  if (!reading.ok) throw new Error(FILE_FAULTS[reading.problem]);
  const { honoured } = reading.data;
  return {
    party: partyOf(reading.data),
    portrait: await pngAddress(portraitOf(lookOfGuest(honoured), honoured.photo)),
  };
}
