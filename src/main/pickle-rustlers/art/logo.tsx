import { Fragment } from 'preact';

/** Wood type, drawn here because no system font is sure to have it: width, thick strokes, serifs. 80 units tall. */
// biome-ignore format: a table
const TYPE: Record<string, readonly [number, string, string]> = {
  P: [62, 'M17 0V80M17 9H34Q53 9 53 28T34 47H17', 'M0 6H17M0 74H36'],
  I: [44, '', ''],
  C: [62, 'M52 26Q50 9 32 9Q10 9 10 40T32 71Q50 71 53 52', 'M55 0V30'],
  K: [72, 'M17 0V80M20 48L54 8M34 34L57 73', 'M0 6H33M0 74H33M41 6H70M42 74H72'],
  L: [59, 'M17 0V71H58', 'M0 6H36M0 74H17M53 80V48'],
  E: [60, 'M58 9H17V71H58M17 40H43', 'M0 6H17M0 74H17M54 0V27M54 80V53'],
  R: [72, 'M17 0V80M17 9H34Q53 9 53 26T34 43H17M36 43L56 74', 'M0 6H17M0 74H33M48 74H72'],
  U: [72, 'M16 0V48Q16 71 36 71T56 48V0', 'M0 6H31M41 6H72'],
  S: [59, 'M49 22Q44 9 29 9Q11 9 11 23Q11 35 30 39T49 56Q49 71 31 71Q14 71 10 56', 'M51 0V27M8 80V52'],
  T: [66, 'M0 9H66M33 9V80', 'M6 0V30M60 0V30M14 74H52'],
};
const GAP = 5;
const INK = '#3a1d12';

/** The drop, the outline, a bevel and the face. */
const coats = (bevel: string, face: string) => [
  { stroke: INK, grow: 13, drop: 9 },
  { stroke: INK, grow: 13, drop: 0 },
  { stroke: bevel, grow: 0, drop: 4 },
  { stroke: face, grow: 0, drop: 0 },
];

function Word({ text, bevel, face, place }: { text: string; bevel: string; face: string; place: string }) {
  let x = 0;
  const letters = [...text].map((letter, index) => {
    const [width = 0, thick, serifs] = TYPE[letter] ?? [];
    const fromMiddle = index - (text.length - 1) / 2;
    const transform = `translate(${x} ${fromMiddle ** 2 * 1.1}) rotate(${fromMiddle * 1.9} ${width / 2} 40)`;
    x += width + GAP;
    return { thick, serifs, transform };
  });
  return (
    <g transform={place} fill="none" stroke-linejoin="round">
      {coats(bevel, face).map(({ stroke, grow, drop }) => (
        <g
          key={`${stroke}${drop}`}
          stroke={stroke}
          transform={`translate(0 ${drop})`}
          stroke-linecap={grow ? 'square' : 'butt'}
        >
          {letters.map(({ thick, serifs, transform }) => (
            <Fragment key={transform}>
              <path d={thick} transform={transform} stroke-width={18 + grow} stroke-linecap="butt" />
              <path d={serifs} transform={transform} stroke-width={12 + grow / 4} />
              {grow > 0 && <path d={serifs} transform={transform} stroke-width={12 + grow} stroke-linecap="butt" />}
            </Fragment>
          ))}
        </g>
      ))}
    </g>
  );
}

/** The I of the logo is a pickle in a hat. */
export function Logo() {
  return (
    <svg class="logo" viewBox="-16 -34 596 268" role="img" aria-label="Pickle Rustlers">
      <Word text="PICKLE" bevel="#3f9a1c" face="#a4e04a" place="translate(62 0) scale(1.14)" />
      <Word text="RUSTLERS" bevel="#e0923c" face="#fff3d6" place="translate(4 116)" />
      <g transform="translate(163 4) rotate(-5)" stroke={INK} stroke-width="6" stroke-linejoin="round">
        <path d="M-19 16q19-22 39 0 7 32-1 66-19 24-38 0 6-34 0-66z" fill="#5cb82e" />
        <path d="M-34-2q9 6 18 4l3-27q13 7 26 0l4 27q9 2 18-4-5 20-35 20T-34-2z" fill="#fff3d6" />
        <g stroke-width="3" fill="#fff">
          <circle cx="-7" cy="35" r="9" />
          <circle cx="11" cy="35" r="9" />
        </g>
        <path d="M-5 36h.1M13 36h.1" stroke-width="8" stroke-linecap="round" />
        <ellipse cx="3" cy="56" rx="5" ry="6" fill={INK} stroke="none" />
        <path d="M-8 70h.1M9 76h.1M-2 83h.1" stroke="#3a8420" stroke-linecap="round" />
      </g>
    </svg>
  );
}
