import { describe, expect, it } from 'vitest';
import { partyOf } from '../../../../src/party/draft/party-of';
import { framePhoto } from '../../../../src/party/portraits/framed-photo';
import { GAME_COLOURS, SKINS } from '../../../../src/party/portraits/game-colours';
import { lookInPhoto } from '../../../../src/party/portraits/look-in-photo';
import { PHOTO_SIZE, packPhoto, unpackPhoto } from '../../../../src/party/portraits/packed-photo';
import { pixelate } from '../../../../src/party/portraits/pixelate';
import { PLAIN_LOOK } from '../../../../src/shared/kronkorken/content/look';
import { frameAround, photograph, posedCourt } from '../../../../src/worker/kronkorken/view/group-picture';
import { FIGURE_BOX, paintFigure } from '../../../../src/worker/kronkorken/view/people/figure';
import { CLEAR } from '../../../../src/worker/kronkorken/view/pixels/colour';
import { Pixels, sprite } from '../../../../src/worker/kronkorken/view/pixels/pixels';
import { COURT } from '../../../../src/worker/kronkorken/view/scenes/throne-hall';
import { drawnPhoto } from './face';
import { gabisDraft } from './samples';

const FRAMED = { left: 170, top: 95, width: 420, height: 420 };
const portrait = async (colours) =>
  pixelate(await drawnPhoto(colours).extract(FRAMED).resize(PHOTO_SIZE).ensureAlpha().raw().toBuffer());
const brightness = (colour) => (colour >> 16) + ((colour >> 8) & 255) + (colour & 255);

describe('a portrait from a photo', () => {
  it("keeps the eyes, in a few of the game's colours and a few kilobytes", async () => {
    const colours = await portrait();
    const at = (x, y) => brightness(colours[y * PHOTO_SIZE + x]);
    expect(GAME_COLOURS).toEqual(expect.arrayContaining([...new Set(colours)]));
    expect(new Set(colours).size).toBeLessThanOrEqual(23);
    expect(Math.max(at(33, 41), at(50, 41))).toBeLessThan(at(42, 41) / 2);
    expect([...unpackPhoto(packPhoto(colours))]).toEqual(colours);
    expect(packPhoto(colours).length).toBeLessThan(3500);
  });

  it('gives the figure its skin, hair and clothes', async () => {
    const fair = lookInPhoto(await portrait());
    const dark = lookInPhoto(await portrait({ skin: '#6a4028', hair: '#e0e0e0', shirt: '#c02030' }));
    expect([SKINS.indexOf(fair.skin) <= 1, SKINS.indexOf(dark.skin) >= 3]).toEqual([true, true]);
    expect([brightness(fair.hairColour) < 300, brightness(dark.hairColour) > 500]).toEqual([true, true]);
    expect([fair, dark].map(({ cloth }) => cloth >> 16 > (cloth & 255))).toEqual([false, true]);
  });

  it.each([0, 255])('comes out of a picture that is all %i', (shade) => {
    const colours = pixelate(new Uint8Array(PHOTO_SIZE ** 2 * 4).fill(shade));
    expect(framePhoto(colours, PLAIN_LOOK).data.includes(CLEAR)).toBe(false);
  });

  it.each([
    [{}, true, { hair: 'pixie' }],
    [{}, false, { hair: 'short' }],
    [{ hairTo: 455 }, true, { hair: 'bob' }],
    [{ hairTo: 600 }, true, { hair: 'long' }],
    [{ hair: '#e8b48e' }, false, { hair: 'bald' }],
    [{ beard: true }, false, { hair: 'short', beard: 'full' }],
  ])('gives the figure its hair style and beard: %j', async (drawn, female, expected) => {
    const { hair, beard } = lookInPhoto(await portrait(drawn), female);
    expect({ hair, beard }).toEqual(expected);
  });

  it('sets the face off from a plain wall of its own colour', async () => {
    const colours = await portrait({ wall: ['#e8b48e', '#e8b48e'] });
    const isBlue = (x, y) => (colours[y * PHOTO_SIZE + x] & 255) > colours[y * PHOTO_SIZE + x] >> 16;
    expect([isBlue(8, 42), isBlue(76, 42), isBlue(32, 50), isBlue(52, 50)]).toEqual([true, true, false, false]);
  });
});

describe('the group picture', () => {
  const courtOf = (guests) =>
    Object.entries(partyOf(gabisDraft(guests)).people).map(([id, { look }]) => ({ id, look }));
  /** From the brows to the chin, about the feet. */
  const FACE = [-5, -41, 11, 11];

  it.each([
    ['the house party', COURT],
    ['a small party', courtOf(0)],
    ['30 guests', courtOf(30)],
    ['60 guests', courtOf(60)],
  ])('shows every face of %s', (_, court) => {
    const actors = posedCourt(court);
    const [left, top, width, height] = frameAround(actors);
    const figures = actors.map(({ look, pose }) => sprite(FIGURE_BOX, (p) => paintFigure(p, look, pose)));
    const covered = actors.filter(({ place: [x, y] }, index) => {
      const face = new Pixels([x + FACE[0], y + FACE[1], FACE[2], FACE[3]]);
      actors.forEach(({ place, mirrored }, other) => {
        if (other !== index && place[1] >= y) face.stamp(figures[other], ...place, mirrored);
      });
      const isInside = x - 13 >= left && x + 13 <= left + width && y - 56 >= top && y <= top + height;
      return !isInside || face.data.some((colour) => colour !== CLEAR);
    });
    expect(actors).toHaveLength(court.length);
    expect(covered.map(({ id }) => id)).toEqual([]);
    expect(photograph(actors, 100).data.includes(CLEAR)).toBe(false);
  });
});
