/**
 * A save code is `PA1-<game id>(<base64 of the deflated save>)`. The closing bracket shows that nothing was cut
 * off, deflate's checksum shows that nothing was changed, and the alphabet has nothing that chat apps style.
 */
export const MAX_CODE_BYTES = 1_000_000;

export type CodeProblem = 'empty' | 'tooLarge' | 'notACode' | 'cutOff' | 'otherGame' | 'altered';
export type CodeReading = { ok: true; text: string } | { ok: false; problem: CodeProblem };

export async function packCode(gameId: string, text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `PA1-${gameId}(${base64.replace(/=+$/, '')})`;
}

export async function unpackCode(gameId: string, pasted: string): Promise<CodeReading> {
  if (new Blob([pasted]).size > MAX_CODE_BYTES) return { ok: false, problem: 'tooLarge' };
  const code = pasted.replace(/[\s\p{Cf}\p{Quotation_Mark}`>]/gu, '').replace(/\p{Dash}/gu, '-');
  if (!code) return { ok: false, problem: 'empty' };

  const [, id, body, end] = /PA1-([a-z0-9-]*)\(?([^)]*)(\))?/i.exec(code) ?? [];
  if (id === undefined) return { ok: false, problem: /[A-Za-z0-9+/]{16}\)/.test(code) ? 'cutOff' : 'notACode' };
  if (!gameId.startsWith(id.toLowerCase())) return { ok: false, problem: 'otherGame' };
  if (!end || !body) return { ok: false, problem: 'cutOff' };
  if (id.toLowerCase() !== gameId) return { ok: false, problem: 'otherGame' };
  return inflate(body);
}

/** Stops as soon as the limit is passed, so that a small code cannot unpack into gigabytes. */
async function inflate(base64: string): Promise<CodeReading> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_CODE_BYTES) output.terminate();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const text = await new Response(inflated.pipeThrough(limit)).text();
    return size > MAX_CODE_BYTES ? { ok: false, problem: 'tooLarge' } : { ok: true, text };
  } catch {
    return { ok: false, problem: 'altered' };
  }
}
