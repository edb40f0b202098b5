import { type ESTree, parseSync } from 'vite';
import { applyCuts } from './cuts';

/**
 * A bundler keeps or drops a class whole. This follows names from the game's code through three.js, and drops each
 * method whose name is never reached, with the statements that only set up a class that is never reached.
 */

/** Named in code that runs, but on paths that the game never takes: it parses no colours, and gives its own bounds. */
const NEVER_CALLED = ['toJSON', 'setStyle', 'NAMES', 'computeBoundingSphere', 'setColorName', 'getHexString'];

/** A stretch of three.js that is needed once all of its names are. */
interface Part {
  file: number;
  span: ESTree.Span;
  names: string[];
  words: string[];
  /** What stands in its place if it is not, or undefined where the bundler sees to that. */
  blank: string | undefined;
}

export function wordsOf(code: string): string[] {
  return code.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

function partsOf(source: string, file: number): Part[] {
  const { program, comments } = parseSync('three.js', source);
  let code = '';
  for (const { start, end } of comments) code += source.slice(code.length, start) + ' '.repeat(end - start);
  code += source.slice(code.length);
  const part = (span: ESTree.Span, names: string[], blank: string | undefined, end = span.end): Part => ({
    file,
    span,
    names,
    blank,
    words: wordsOf(code.slice(span.start, end)),
  });

  return program.body.flatMap((node) => {
    if (node.type === 'ClassDeclaration' && node.id) {
      const owner = node.id.name;
      const members = node.body.body.map((member) =>
        member.type === 'MethodDefinition' && member.kind !== 'constructor' && member.key.type === 'Identifier'
          ? part(member, [owner, member.key.name], '')
          : part(member, [owner], ''),
      );
      return [part(node, [owner], undefined, node.body.start), ...members];
    }
    if (node.type === 'FunctionDeclaration' && node.id) return [part(node, [node.id.name], undefined)];
    if (node.type === 'VariableDeclaration') {
      return node.declarations.flatMap(({ id, init }) =>
        id.type === 'Identifier' && init ? [part(init, [id.name], 'undefined')] : [],
      );
    }
    if (node.type.startsWith('Import') || node.type.startsWith('Export')) return [];
    const [subject = '', property = ''] = wordsOf(code.slice(node.start, node.end));
    const setsUp = node.type === 'ExpressionStatement';
    return [part(node, setsUp ? [subject, ...NEVER_CALLED.filter((name) => name === property)] : [], '')];
  });
}

/** Returns the files of three.js without what the game's words never lead to. Throws if that is nothing. */
export function dropUnreached(files: readonly string[], gameWords: readonly string[]): string[] {
  const reached = new Set(gameWords);
  let waiting = files.flatMap(partsOf);
  for (let before = 0; before !== waiting.length;) {
    before = waiting.length;
    waiting = waiting.filter(({ names, words }) => {
      if (!names.every((name) => reached.has(name) && !NEVER_CALLED.includes(name))) return true;
      for (const word of words) reached.add(word);
      return false;
    });
  }
  if (waiting.length === 0) throw new Error('three.js has changed: trim-three/methods.ts finds nothing to drop');
  return files.map((code, file) =>
    applyCuts(
      code,
      waiting.flatMap(({ span: { start, end }, blank, ...part }) =>
        part.file === file && blank !== undefined ? [{ start, end, text: blank }] : [],
      ),
    ),
  );
}
