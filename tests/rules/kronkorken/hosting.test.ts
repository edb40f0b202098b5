import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../../scripts/build/bundle';
import { gameSources } from '../../../scripts/games';
import { checkCast } from '../../../scripts/kronkorken/check-cast';
import { progressAt } from '../../../scripts/kronkorken/checkpoints';
import { partyAddress } from '../../../scripts/kronkorken/party-address';
import { readPhotos } from '../../../scripts/kronkorken/photos';
import { plugins } from '../../../scripts/kronkorken/plugins';
import { qrSheet } from '../../../scripts/kronkorken/qr-cards';
import { CAST, CAST_IDS } from '../../../src/shared/kronkorken/content/cast';
import { PLAIN_LOOK } from '../../../src/shared/kronkorken/content/look';
import { save } from '../../../src/shared/kronkorken/save';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave } from '../../../src/shared/runtime/save-format';
import { play, resume } from '../../../src/worker/kronkorken/rules/adventure';
import { viewOf } from '../../../src/worker/kronkorken/session/views';
import { lookOf } from '../../../src/worker/kronkorken/view/people/figure';

async function folderWith(files) {
  const folder = await mkdtemp(join(tmpdir(), 'portraits-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  return folder;
}

/** Stored on its side with the red half to the left, which is the top once it is turned. */
const phonePhoto = () =>
  sharp({ create: { width: 1000, height: 1500, channels: 3, background: 'red' } })
    .extend({ right: 1000, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '48/1 8/1 0/1' } })
    .jpeg()
    .toBuffer();

describe('photos', () => {
  it('are turned, cropped, shrunk and rid of their location', async () => {
    const original = await phonePhoto();
    expect((await sharp(original).metadata()).exif).toBeDefined();
    const photos = await readPhotos(await folderWith({ 'Lutz/Portrait.JPG': original, 'Lutz/.DS_Store': 'x' }));
    const picture = sharp(Buffer.from(photos.lutz.split(',')[1], 'base64'));
    const { width, height, exif } = await picture.metadata();
    expect([width, height, exif]).toEqual([272, 272, undefined]);
    const pixels = await picture.raw().toBuffer();
    const redAt = (x, y) => pixels[(y * width + x) * 3] > 200;
    expect([redAt(5, 5), redAt(266, 5), redAt(5, 266), redAt(266, 266)]).toEqual([true, true, false, false]);
  });

  it.each([
    ['lutzz/portrait.png', /lutzz.portrait\.png: "lutzz" is not in the cast/],
    ['lutz/IMG_0042.jpg', /IMG_0042\.jpg: the file must be named/],
    ['lutz/portrait.png', /lutz.portrait\.png: this is no readable picture/],
  ])('fail the build and name the file: %s', async (name, message) => {
    const folder = await folderWith({ [name]: 'not a picture' });
    await expect(bundle((await gameSources('kronkorken')).page, { plugins: plugins(folder) })).rejects.toThrow(message);
  });

  it('are built into the page', async () => {
    const folder = await folderWith({ 'amy/portrait.jpeg': await phonePhoto() });
    const { script } = await bundle((await gameSources('kronkorken')).page, { plugins: plugins(folder) });
    expect(script).toContain((await readPhotos(folder)).amy);
  });
});

describe('a new guest', () => {
  const guest = { name: 'Resi', title: 'Hofnärrin', quote: 'Wo ist das Buffet?', room: 'atelier', place: [140, 232] };

  it('needs only one entry to stand in a room, look like somebody and talk', () => {
    Object.assign(CAST, { neuer_gast: guest });
    CAST_IDS.push('neuer_gast');
    onTestFinished(() => {
      delete CAST.neuer_gast;
      CAST_IDS.pop();
    });
    const adventure = resume({ ...progressAt('village'), room: 'atelier' });
    expect(viewOf(adventure).room.hotspots.at(-1).label).toBe('Resi');
    expect(lookOf('neuer_gast')).not.toEqual(PLAIN_LOOK);
    play(adventure, { do: 'poke', id: 'neuer_gast' });
    expect(viewOf(adventure).panel).toMatchObject({ speaker: { name: 'Resi' }, text: guest.quote });
  });

  it.each([
    [{ room: 'küche' }, /needs a room/],
    [{ place: undefined }, /needs a place/],
    [{ place: [400, 20] }, /needs a place/],
  ])('is refused with %j', (slip, reason) => expect(() => checkCast({ resi: { ...guest, ...slip } })).toThrow(reason));
});

describe('the QR sheet', () => {
  it.each(['https://party.example/kronkorken/?tisch=4&a=%3Cb%3E', `https://party.example/${'x'.repeat(178)}`])(
    'has 16 codes that lead to the address',
    async (address) => {
      const sheet = await qrSheet(partyAddress(address));
      const codes = sheet.match(/<svg.*?<\/svg>/gs);
      expect(codes).toHaveLength(16);
      for (const code of new Set(codes)) {
        const pixels = await sharp(Buffer.from(code)).resize(400).ensureAlpha().raw().toBuffer();
        expect(jsQR(new Uint8ClampedArray(pixels), 400, 400)?.data).toBe(address);
      }
      expect(sheet).not.toContain('4&a');
    },
  );

  it('takes a pasted address like a clean one', () => {
    const litter = fc.constantFrom('', ' ', '\n', '\t ', '\u200b', '"', '„');
    const property = fc.property(
      litter,
      litter,
      fc.constantFrom('', 'https://'),
      fc.constantFrom('', '\r\n  '),
      (before, after, scheme, wrap) => {
        expect(partyAddress(`${before}${scheme}Party.example:8443/${wrap}größe${after}`)).toBe(
          'https://party.example:8443/gr%C3%B6%C3%9Fe',
        );
      },
    );
    fc.assert(property);
  });

  it.each([
    [' ', /empty/],
    ['party example.de', /space or a typo/],
    ['javascript:alert(1)', /must begin with/],
    ['https://me:secret@party.example', /password/],
    [`party.example/${'x'.repeat(200)}`, /holds 200/],
  ])('says what is wrong with %j', (address, reason) => {
    expect(() => partyAddress(address)).toThrow(reason);
  });
});

describe('progress from the first release', () => {
  const fixture = (name) => readFile(new URL(`../../fixtures/kronkorken/${name}`, import.meta.url), 'utf8');

  it('opens as a save', async () => {
    const view = viewOf(resume(readSave(save, await fixture('save-v1.json')).data));
    expect([view.act, view.caps, view.helles]).toEqual([3, 35, 7]);
  });

  it('opens as a code', async () => {
    const { text } = await unpackCode('kronkorken', await fixture('code-v1.txt'));
    expect(viewOf(resume(readSave(save, text).data)).panel.total).toBe(11_750);
  });
});
