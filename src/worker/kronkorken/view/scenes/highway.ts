import { BEAT_SECONDS } from '../../../../shared/kronkorken/tempo';
import { lerp } from '../../../../shared/runtime/math';
import { type Concert, NOTES } from '../../rules/concert';
import { GOLD, INK, mix, tone, WHITE } from '../pixels/colour';
import { write } from '../pixels/lettering';
import { glow } from '../pixels/light';
import { times } from '../pixels/noise';
import { round, veil } from '../pixels/paints';
import type { Pixels } from '../pixels/pixels';

const HIGHWAY = {
  /** The neck starts at the edge of the stage, or over it where it would be too short. */
  top: 102,
  leastLength: 126,
  /** Notes are seen this long before they are due. */
  lookSeconds: 1.9,
  /** How much smaller the far end looks. */
  depth: 1.9,
  laneWidth: 54,
  /** The strum buttons take this share of the screen's height; see `concert.css`. */
  buttonShare: 0.17,
  ringLift: 24,
  burstSeconds: 0.28,
};

/** Smoked glass, so that the crowd shows through. */
const NECK = veil(0x140a18, 0.58);

/** Each lane has its colour and its letter, for those who cannot tell the colours apart. */
const LANES = [
  { colour: 0xf04048, letter: 'D' },
  { colour: 0xffcc30, letter: 'G' },
  { colour: 0x40a0ff, letter: 'A' },
];

/** The lute's neck, running from the stage to the player's thumbs. */
export function drawHighway(p: Pixels, concert: Concert, beat: number): void {
  const ringY = Math.round(p.bottom - p.height * HIGHWAY.buttonShare - HIGHWAY.ringLift);
  const top = Math.min(HIGHWAY.top, ringY - HIGHWAY.leastLength);
  const farSize = 1 / (1 + HIGHWAY.depth);
  const sizeAt = (secondsAway: number) => 1 / (1 + (HIGHWAY.depth * secondsAway) / HIGHWAY.lookSeconds);
  const yOf = (size: number) => lerp(top, ringY, (size - farSize) / (1 - farSize));
  const xOf = (lane: number, size: number) => 96 + (lane - 1) * HIGHWAY.laneWidth * size;
  const nearSize = farSize + ((p.bottom - top) / (ringY - top)) * (1 - farSize);
  const strip = (from: number, to: number) => [
    xOf(from, farSize),
    top,
    xOf(to, farSize),
    top,
    xOf(to, nearSize),
    p.bottom,
    xOf(from, nearSize),
    p.bottom,
  ];

  p.poly(NECK, strip(-0.5, 2.5));
  for (const edge of [-0.56, 2.5]) p.poly(GOLD, strip(edge, edge + 0.06));
  for (let fret = Math.floor(beat); (fret - beat) * BEAT_SECONDS < HIGHWAY.lookSeconds; fret++) {
    const size = sizeAt((fret - beat) * BEAT_SECONDS);
    p.rect(fret % 4 ? 0x684838 : 0xb08848, xOf(-0.5, size), yOf(size), HIGHWAY.laneWidth * 3 * size, 1);
  }
  LANES.forEach(({ colour }, lane) => {
    const { seconds = 0, judgement } = concert.strings[lane] ?? {};
    const fresh = Math.max(0, 1 - (concert.seconds - seconds) / HIGHWAY.burstSeconds);
    const x = xOf(lane, 1);
    p.line(mix(colour, WHITE, fresh), [
      xOf(lane, farSize),
      top,
      x + Math.sin(concert.seconds * 90) * fresh * 3,
      ringY,
      xOf(lane, nearSize),
      p.bottom,
    ]);
    p.edged(() => p.oval(colour, x, ringY, 18, 11));
    p.oval(mix(INK, judgement === 'miss' ? 0x807888 : WHITE, fresh), x, ringY, 15, 8.5);
    if (fresh === 0 || judgement === 'miss') return;
    glow(p, x, ringY, 34, colour, fresh);
    times(judgement === 'perfect' ? 14 : 6, (spark) =>
      p.rect(
        spark % 2 ? WHITE : colour,
        x + Math.cos(spark * 2.4) * (36 - fresh * 22),
        ringY + Math.sin(spark * 2.4) * (26 - fresh * 16),
        2,
        2,
      ),
    );
  });

  for (let index = NOTES.length - 1; index >= 0; index--) {
    const { seconds, lane } = NOTES[index] ?? { seconds: 0, lane: 0 };
    const [away, judged, look] = [seconds - concert.seconds, concert.judged[index], LANES[lane]];
    if (!look || away > HIGHWAY.lookSeconds || away < -0.4 || (judged && judged !== 'miss')) continue;
    const size = sizeAt(away);
    const [x, y, colour] = [Math.round(xOf(lane, size)), Math.round(yOf(size)), judged ? 0x686070 : look.colour];
    p.edged(() => p.oval(tone(colour, -3), x, y + 2 * size, 15 * size, 8.5 * size));
    p.oval(round(colour, 0.8), x, y - size, 15 * size, 8 * size);
    const letterSize = size > 0.8 ? 2 : 1;
    if (size > 0.48) write(p, INK, look.letter, x, y - 3 * letterSize, letterSize);
  }
}
