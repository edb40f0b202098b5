import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bundle } from '../../../scripts/build/bundle';
import { gameSources } from '../../../scripts/games';
import { checkCast } from '../../../scripts/kronkorken/check-cast';
import { checkScript } from '../../../scripts/kronkorken/check-script';
import { houseHonours } from '../../../scripts/kronkorken/guest-of-honour';
import { withHouseGrammar } from '../../../scripts/kronkorken/house-grammar';
import { readPhotos } from '../../../scripts/kronkorken/photos';
import { plugins } from '../../../scripts/kronkorken/plugins';
import { readAddress } from '../../../src/party/cards/address';
import { sheetDocument } from '../../../src/party/cards/sheet';
import { draftFormat } from '../../../src/party/draft/draft';
import { partyOf } from '../../../src/party/draft/party-of';
import { readResult } from '../../../src/party/podium/read-result';
import { CAST, OCCASION } from '../../../src/shared/kronkorken/content/cast';
import { PLAIN_LOOK } from '../../../src/shared/kronkorken/content/look';
import { SCRIPT } from '../../../src/shared/kronkorken/content/script';
import { say } from '../../../src/shared/kronkorken/party/party';
import { save } from '../../../src/shared/kronkorken/save';
import { unpackCode } from '../../../src/shared/runtime/save-code';
import { readSave } from '../../../src/shared/runtime/save-format';
import { resume } from '../../../src/worker/kronkorken/rules/adventure';
import { previewSave } from '../../../src/worker/kronkorken/rules/preview';
import { viewOf } from '../../../src/worker/kronkorken/session/views';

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
    const picture = sharp(Buffer.from(photos.rhymer.split(',')[1], 'base64'));
    const { width, height, exif } = await picture.metadata();
    expect([width, height, exif]).toEqual([272, 272, undefined]);
    const pixels = await picture.raw().toBuffer();
    const redAt = (x, y) => pixels[(y * width + x) * 3] > 200;
    expect([redAt(5, 5), redAt(266, 5), redAt(5, 266), redAt(266, 266)]).toEqual([true, true, false, false]);
  });

  it.each([
    ['lutzz/portrait.png', /lutzz.portrait\.png: "lutzz" is not in the cast/],
    ['lutz/IMG_0042.jpg', /IMG_0042\.jpg: the file must be named/],
    ['lutz/IMG_0042.HEIC', /JPEG named portrait\.jpg, and take the HEIC out/],
    ['lutz/portrait.png', /lutz.portrait\.png: this is no readable picture/],
  ])('fail the build and name the file: %s', async (name, message) => {
    const folder = await folderWith({ [name]: 'not a picture' });
    await expect(bundle((await gameSources('kronkorken')).page, { plugins: plugins(folder) })).rejects.toThrow(message);
  });

  it('are built into the page', async () => {
    const folder = await folderWith({ 'amy/portrait.jpeg': await phonePhoto() });
    const { script } = await bundle((await gameSources('kronkorken')).page, { plugins: plugins(folder) });
    expect(script).toContain((await readPhotos(folder)).painter);
  });
});

describe('a new guest', () => {
  const guest = { name: 'Resi', title: 'Hofnärrin', quote: 'Wo ist das Buffet?', room: 'atelier', place: [140, 232] };

  /** Resi in the atelier, and what the screen shows once she has been tapped. */
  async function tapResi(nodes = {}) {
    vi.resetModules();
    onTestFinished(vi.resetModules);
    Object.assign((await import('../../../src/shared/kronkorken/content/cast')).CAST, { resi: guest });
    Object.assign((await import('../../../src/shared/kronkorken/content/script')).SCRIPT, nodes);
    const rules = await import('../../../src/worker/kronkorken/rules/adventure');
    const views = await import('../../../src/worker/kronkorken/session/views');
    const { lookOf } = await import('../../../src/worker/kronkorken/view/people/figure');
    const { walkOn } = await import('../../../src/worker/kronkorken/rules/village');
    const adventure = rules.resume(previewSave('atelier'));
    const { id } = views.viewOf(adventure).room.hotspots.find(({ label }) => label === 'Resi');
    rules.play(adventure, { do: 'poke', id });
    for (let ticks = 0; ticks < 600 && !adventure.progress.activity; ticks++) walkOn(adventure);
    return { look: lookOf('resi'), panel: views.viewOf(adventure).panel };
  }

  it('needs only one entry to stand in a room, look like somebody and talk', async () => {
    const { look, panel } = await tapResi();
    expect(look).not.toEqual(PLAIN_LOOK);
    expect(panel).toMatchObject({ speaker: { name: 'Resi' }, text: guest.quote });
  });

  it('says what the script has for them', async () => {
    const { panel } = await tapResi({ 'resi.hello': { opens: [], says: ['resi: Magst du den Knödel, {king}?'] } });
    expect(panel).toMatchObject({ speaker: { name: 'Resi' }, text: 'Magst du den Knödel, Sascha?' });
  });

  it.each([
    [{ room: 'küche' }, /resi\.room: .*"tavern".*"küche"/],
    [{ place: undefined }, /resi: needs both a room and a place/],
    [{ place: [400, 20] }, /resi\.place\.0: .*192/],
    [{ look: { outfit: 'dirndl' } }, /resi\.look\.outfit: .*"gown".*"dirndl"/],
    [{ look: { hairColor: 0 } }, /resi\.look\.hairColor/],
    [{ role: 'bard' }, /bard needs exactly one player/],
    [{ role: 'bard' }, /resi: has a role, whose place is set in rooms/],
  ])('is refused with %j', (slip, reason) => {
    expect(() => checkCast({ ...CAST, resi: { ...guest, ...slip } }, OCCASION)).toThrow(reason);
  });
});

describe('the script', () => {
  it.each([
    [{ choices: [['Gern!', 'resi.gnoe']] }, 'resi.hello: there is no node "resi.gnoe"'],
    [{ next: 'res' }, 'no node "res"'],
    [{ says: ['rest: Hallo'] }, 'no speaker "rest"'],
    [{ says: [] }, 'says nothing'],
    [{ opens: ['!gstanzlWin'] }, 'no fact "gstanzlWin"'],
    [{ gag: 'pie' }, 'no gag "pie"'],
  ])('is refused with %j', (slip, reason) => {
    const check = (own) =>
      checkScript({ 'resi.hello': { opens: [], says: ['resi: Hallo'], next: 'resi', ...own } }, ['resi']);
    expect(() => check({})).not.toThrow();
    expect(() => check(slip)).toThrow(reason);
  });

  it("reads the same with the house party's grammar settled by the build", () => {
    const lines = [...Object.values(SCRIPT).flatMap(({ says }) => says), '`$\\ {AgeWord}'];
    const code = `return [${lines.map((line) => JSON.stringify(line))}, \`{king:ä\\\`|b}\${1}{king's}\`]`;
    const settled = new Function(
      withHouseGrammar(`function lines() {${code}}`, 'test.ts').concat('; return lines()'),
    )();
    expect(settled.map((line) => say(line))).toEqual([...lines.map((line) => say(line)), 'ä`1Saschas']);
    expect(settled.filter((line) => /\{(?:\w+[:~']|König|ageWord)/.test(line))).toEqual([]);
  });

  it('fails the build with a choice that the build cannot settle', () => {
    expect(() => withHouseGrammar("'{king:der' + '|die}'", 'tavern.ts')).toThrow(
      /tavern.ts: a choice must stand whole/,
    );
  });
});

describe('the QR sheet', () => {
  it.each(['https://party.example/kronkorken/?tisch=4&a=%3Cb%3E', `https://party.example/${'x'.repeat(178)}`])(
    'has 16 codes that lead to the address',
    async (address) => {
      const sheet = sheetDocument({ ...(await houseHonours()), address: readAddress(address).address });
      const codes = sheet.match(/<svg.*?<\/svg>/gs);
      expect(codes).toHaveLength(16);
      for (const code of new Set(codes)) {
        const pixels = await sharp(Buffer.from(code)).resize(400).ensureAlpha().raw().toBuffer();
        expect(jsQR(new Uint8ClampedArray(pixels), 400, 400)?.data).toBe(address);
      }
      expect(sheet).not.toContain('4&a');
    },
  );

  it('takes a pasted address like a clean one', async () => {
    const litter = fc.constantFrom('', ' ', '\n', '\t ', '\u200b', '"', '„');
    const property = fc.property(
      litter,
      litter,
      fc.constantFrom('', 'https://'),
      fc.constantFrom('', '\r\n  '),
      (before, after, scheme, wrap) => {
        expect(readAddress(`${before}${scheme}Party.example:8443/${wrap}größe${after}`).address).toBe(
          'https://party.example:8443/gr%C3%B6%C3%9Fe',
        );
      },
    );
    await fc.assert(property);
  });

  it.each(['192.168.1.20:8080/', 'laptop.local:8080/', 'laptop:8080/', '[fd00::1]:8080/'])(
    'gives %s on a LAN http://',
    (address) => {
      expect(readAddress(address).address).toBe(`http://${address}`);
    },
  );

  it.each([
    [' ', /empty/],
    ['party example.de', /space or a typo/],
    ['javascript:alert(1)', /must begin with/],
    ['https://me:secret@party.example', /password/],
    [`party.example/${'x'.repeat(200)}`, /holds 200/],
  ])('says what is wrong with %j', (address, reason) => {
    expect(readAddress(address).fault.en).toMatch(reason);
  });
});

describe('what was kept in its first format', () => {
  const fixture = (name) => readFile(new URL(`../../fixtures/kronkorken/${name}`, import.meta.url), 'utf8');

  it('opens as a save', async () => {
    const view = viewOf(resume(readSave(save, await fixture('save-v1.json')).data));
    expect([view.act, view.caps, view.helles]).toEqual([3, 35, 7]);
  });

  it("opens as a host's draft, whose party still takes its guests' results", async () => {
    const party = partyOf(readSave(draftFormat, await fixture('draft-v1.json')).data);
    expect([party.saveKey, party.people.guest2.title]).toEqual(['kronkorken.gabi123zuji', 'Tortenfee']);
    expect(readResult((await fixture('result-v1.txt')).trim(), party.id)).toMatchObject({
      name: 'Zoë',
      points: 9500,
      feats: { pokes: 1, encores: 8 },
    });
  });

  it('opens as a code', async () => {
    const { text } = await unpackCode('kronkorken', await fixture('code-v1.txt'));
    expect(viewOf(resume(readSave(save, text).data)).panel.total).toBe(11_750);
  });
});
