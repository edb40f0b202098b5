import { minifySync, type Plugin } from 'vite';
import { CONFIG } from '../../src/worker/city-breaker/rules/config';
import { OWNERS } from '../build/compat-data';

const WORDS = /[\w$]+/g;
const QUOTED_WORDS = /(?<=["'`])\w+(?=["'`])/g;
/** MDN lists a static member as `name_static`. */
const BROWSER_NAMES = Object.values(OWNERS).flatMap((owner) =>
  Object.keys(owner).map((name) => name.replace('_static', '')),
);

function namesIn(table: unknown): string[] {
  if (typeof table !== 'object' || table === null) return [];
  const inner = Object.values(table).flatMap(namesIn);
  return Array.isArray(table) ? inner : [...Object.keys(table), ...inner];
}

/**
 * Gives short names to those properties of a table that nobody could ask for by their long ones: no browser has them,
 * and they occur in no string and in no other thread's code, where saves and views are described.
 */
export function shortenNames(table: object, code: string, otherCode: string): string {
  const needed = new Set([...BROWSER_NAMES, ...(otherCode.match(WORDS) ?? []), ...(code.match(QUOTED_WORDS) ?? [])]);
  const names = namesIn(table).filter((name) => !needed.has(name));
  const mangleProps = { include: new RegExp(`^(${names.join('|')})$`), reserved: [...needed] };
  return minifySync('engine.js', code, { module: true, compress: false, mangle: false, mangleProps }).code;
}

/** The tuning tables' names are for readers of the source. In the download they would come to nearly 2 kB. */
export function shortenTuningNames(): Plugin {
  return {
    name: 'city-breaker:shorten-tuning-names',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const engine = chunks.find(({ name, isEntry }) => isEntry && name === 'engine');
      // A readable build bundles each thread by itself, and keeps its names.
      if (!engine) return;
      const otherCode = chunks.flatMap((chunk) => (chunk === engine ? [] : chunk.code)).join(' ');
      engine.code = shortenNames(CONFIG, engine.code, otherCode);
    },
  };
}
