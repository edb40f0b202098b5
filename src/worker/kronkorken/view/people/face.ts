import type { Look } from '../../../../shared/kronkorken/content/look';
import { CLEAR, INK, mix, tone, WHITE } from '../pixels/colour';
import { fade, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';

/** k is lash or lip line, w white, i iris, s skin shadow, l lip, d the dark of the mouth, t tongue. */
const EYES = {
  open: ' kkkkk|kwwkiwk|swikiws| swiis|  sss',
  narrow: '|kkkkkkk|swwkiws| siiis',
  happy: '|  kkk| k   k|k     k|  sss',
  shut: '||k     k| kkkkk|  sss',
};

const MOODS: Record<
  Look['mood'],
  { eyes: readonly [string, string]; brows: readonly [number, number]; mouth: string }
> = {
  smile: { eyes: [EYES.open, EYES.open], brows: [0, 0], mouth: '| k         k|  kklllllkk|   lkkkkkl|    lllll' },
  grin: {
    eyes: [EYES.open, EYES.open],
    brows: [1, 0],
    mouth: 'k           k| kkkkkkkkkkk| kwwwwwwwwwk|  kwwwwwwwk|   kkkkkkk|    lllll',
  },
  laugh: {
    eyes: [EYES.happy, EYES.happy],
    brows: [-1, -1],
    mouth: '|kkkkkkkkkkkkk|kwwwwwwwwwwwk| kdddddddddk|  kddtttddk|   kktttkk|    lllll',
  },
  smirk: { eyes: [EYES.narrow, EYES.narrow], brows: [1, -2], mouth: '           k|         kk s|  kkkkkkkk|    lllll' },
  wink: {
    eyes: [EYES.open, EYES.happy],
    brows: [-1, 1],
    mouth: '           k| k      kkk|  kkkkkkwwk|   lwwwwwl|    lllll',
  },
  fangs: {
    eyes: [EYES.narrow, EYES.narrow],
    brows: [2, 2],
    mouth: 'k           k| kk       kk|  kkkkkkkkk|  wwdddddww|   wlllllw|   w     w',
  },
  calm: { eyes: [EYES.shut, EYES.shut], brows: [-1, -1], mouth: '||   k     k|    kkkkk|     lll' },
};

const OPEN_MOUTH = '|   kkkkkkk|  kwwwwwwwk|  kdddddddk|   kdtttdk|    kkkkk|     lll';
const EYE_LEFTS = [23, 36] as const;

export function paintFeatures(p: Pixels, look: Look, talking: boolean): void {
  const { skin, hairColour, lipstick } = look;
  const { eyes, brows, mouth } = MOODS[look.mood];
  const shadow = mix(tone(skin, -1), 0xb04a3a, 0.14);
  const lip = lipstick ?? mix(shadow, 0xc05050, 0.25);
  const palette = { k: INK, w: WHITE, i: look.eyes, s: shadow, l: lip, d: 0x58182c, t: 0xe0606c };

  for (const side of [0, 1] as const) {
    const [left, frown] = [EYE_LEFTS[side], brows[side] - Number(talking)];
    p.oval(veil(0xf05060, lipstick ? 0.24 : 0.12), left + 2 + side * 3, 37, 3.5, 2);
    p.pattern(eyes[side], palette, left, 27);
    if (lipstick) p.dot(INK, left - 1 + side * 8, 27);
    const [outer, inner] = side ? [left + 7, left] : [left - 1, left + 6];
    p.line(tone(hairColour, -1), [outer, 24, left + 3, 23 + Math.min(0, frown), inner, 23.6 + frown], lipstick ? 1 : 2);
    if (look.freckles) p.pattern('# #| # #', { '#': mix(skin, 0xa04a20, 0.55) }, left + side * 2, 34);
  }
  const strongNose = '  h s|  h s|  h s|  h ss|  h ss| hh  ss|s h   ss|sn  snn| ssss';
  const nose =
    look.face === 'angular'
      ? strongNose
      : lipstick
        ? '||||    s|   hs|   h s|  nssn'
        : '||   hs|   hs|   h s|  hh s| s   ss| nssnn';
  p.pattern(nose, { h: tone(skin, 2), s: shadow, n: tone(shadow, -2) }, 30, 29);
  p.pattern(talking ? OPEN_MOUTH : mouth, { ...palette, k: tone(lip, lipstick ? -2 : -4) }, 27, 40);
  if (look.face === 'angular' && !look.beard) {
    p.line(shadow, [27, 37, 25, 41]);
    p.line(shadow, [31, 47, 35, 47]);
    p.line(shadow, [26, 19, 38, 19]);
  }
}

/** A figure's head is a dozen pixels wide, so its face is placed pixel by pixel. The origin is the chin. */
export function paintSmallFeatures(p: Pixels, look: Look, talking: boolean): void {
  const palette = {
    k: INK,
    w: WHITE,
    b: tone(look.hairColour, -1),
    s: tone(look.skin, -1),
    m: look.lipstick ?? 0x8a3a38,
  };
  const squinting = look.mood === 'laugh' || look.mood === 'calm';
  if (!look.glasses) p.pattern(squinting ? 'bb   bb||kk   kk' : 'bb   bb|wk   wk|wk   wk', palette, -3, -11);
  p.pattern('s|s', palette, 1, -7);
  const beaming = look.mood === 'grin' || look.mood === 'laugh' || look.mood === 'fangs';
  p.pattern(talking ? ' www| kkk| mmm' : beaming ? 'mwwwm| mmm' : 'm   m| mmm', palette, -2, -4);
  if (!look.glasses) return;
  const lenses = { sun: 0x30304a, party: 0x50e8f0, square: 0xfff4e8, round: 0xe0f0f8 };
  const rims = { sun: INK, party: 0xff3ca0, square: INK, round: 0x9a7030 };
  const seeThrough = look.glasses === 'square' || look.glasses === 'round';
  const rows = seeThrough ? 'rrrrrrrrrrr|rlklr rlklr|rlllr rlllr|rrrrr rrrrr' : 'rrrrrrrrrrr|rwllr rwllr| rrr   rrr';
  p.pattern(rows, { ...palette, r: rims[look.glasses], l: lenses[look.glasses] }, -5, seeThrough ? -11 : -10);
}

export const GLASSES: Record<NonNullable<Look['glasses']>, (p: Pixels) => void> = {
  sun(p) {
    p.rect(INK, 18, 26, 29, 2);
    for (const left of [21, 34]) {
      p.edged(() =>
        p.blob(fade([0x181428, 0x40306a, 0xc0508a]), [
          left,
          27,
          left,
          27,
          left + 11,
          27,
          left + 11,
          27,
          left + 10,
          34,
          left + 1,
          34,
        ]),
      );
      p.pattern('  ## #| ## #|##', { '#': 0xb8d8ff }, left + 2, 28);
    }
  },
  party(p) {
    p.rect(0xff3ca0, 18, 27, 29, 2);
    for (const x of [25, 41]) {
      p.at(x, 29, () => {
        p.edged(() => p.poly(0xff3ca0, [0, -9, 3, -4, 9, -3, 5, 2, 6, 8, 0, 5, -6, 8, -5, 2, -9, -3, -3, -4]));
        p.oval(fade([0x204080, 0x50e8f0]), 0, 0, 4, 3.5);
        p.rect(WHITE, -2, -2, 2, 1);
      });
    }
  },
  square(p) {
    p.rect(INK, 18, 26, 29, 2);
    for (const left of [21, 34]) {
      p.rect(veil(0xdcecff, 0.2), left, 27, 11, 6);
      p.line(INK, [left, 26, left, 33, left + 10, 33, left + 10, 26]);
      p.rect(INK, left, 25, 11, 1);
    }
    for (const x of [20, 44]) p.dot(0xd8d8e0, x, 26);
  },
  round(p) {
    const rim = (_x: number, _y: number, across: number, down: number) =>
      (across - 0.5) ** 2 + (down - 0.5) ** 2 > 0.17 && (across - 0.5) ** 2 + (down - 0.5) ** 2 < 0.27
        ? 0x8a5a20
        : CLEAR;
    for (const left of [21, 34]) p.rect(rim, left, 24, 11, 11);
    p.rect(0x8a5a20, 32, 28, 2, 1);
  },
};
