import { INK } from '../pixels/colour';
import type { Pixels } from '../pixels/pixels';

const PIGEON = {
  standing: ' hh|ohh|  gggg d|  ggggd|   gg|   o',
  pecking: '||  gggg d| hggggd|ohhgg|   o',
  flying: '   d  d|   gdg| hhggg d|ohggggd|   gg',
};

/** About its middle. */
export function pigeon(p: Pixels, x: number, y: number, pose: keyof typeof PIGEON, size = 1): void {
  const palette = { g: 0xa8b0c8, h: 0x587090, d: 0x485068, o: 0xf09040 };
  p.at(Math.round(x), Math.round(y), () => p.edged(() => p.pattern(PIGEON[pose], palette, -4, -3)), size);
}

export function bat(p: Pixels, x: number, y: number, time: number, size = 1): void {
  const rows =
    Math.sin(time * 22) > 0 ? '#   # #   #|###r#r###| ## ### ##|     #' : '    # #|  ##r#r##|###########|#    #    #';
  p.at(
    Math.round(x),
    Math.round(y),
    () => p.edged(() => p.pattern(rows, { '#': INK, r: 0xff4060 }, -5, -2), 0x8070b0),
    size,
  );
}

export function chainsaw(p: Pixels, x: number, y: number, angle: number): void {
  const [towardX, towardY] = [Math.cos(angle), Math.sin(angle)];
  p.edged(() => {
    p.line(0xd8e0e8, [x, y, x + towardX * 11, y + towardY * 11], 3);
    p.line(0xf07018, [x, y, x - towardX * 3, y - towardY * 3], 5);
  });
  p.line(0x687080, [x + towardX * 4, y + towardY * 4, x + towardX * 10, y + towardY * 10]);
}
