export interface Cut {
  start: number;
  end: number;
  text: string;
}

/** A cut inside another is skipped. Every line keeps its number, so the source map stays true. */
export function applyCuts(code: string, cuts: readonly Cut[]): string {
  let trimmed = '';
  let done = 0;
  for (const { start, end, text } of [...cuts].sort((first, second) => first.start - second.start)) {
    if (start < done) continue;
    trimmed += code.slice(done, start) + text + code.slice(start, end).replace(/[^\n]/g, '');
    done = end;
  }
  return trimmed + code.slice(done);
}
