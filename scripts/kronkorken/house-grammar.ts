import { join, relative } from 'node:path';
import { type ESTree, normalizePath, type Plugin, parseSync, Visitor } from 'vite';
import { inflected, settleChoices } from '../../src/shared/kronkorken/party/grammar';
import { HOUSE_PARTY } from '../../src/shared/kronkorken/party/house-party';
import { PLACEHOLDER } from '../../src/shared/kronkorken/party/template';
import { ROOT } from '../games';

const GRAMMAR = normalizePath(join(ROOT, 'src/shared/kronkorken/party/grammar.ts'));
const SETTLED_GRAMMAR = 'export const settleChoices = (text) => text; export const inflected = () => undefined;';
/** The cast's texts are a host's own, and never templates. */
const HOLDS_TEMPLATES = /\/src\/\w+\/kronkorken\/(?!content\/cast\.ts).*\.tsx?$/;
/** The start or the end of a choice, or of a genitive, whose rest stands in another literal. */
const TORN = /\{\w+[:~]|^[:~][^{}]*\||^'s\}/;

function settled(text: string): string {
  return settleChoices(text, HOUSE_PARTY).replace(PLACEHOLDER, (whole, key) => inflected(key, HOUSE_PARTY) ?? whole);
}

/** Rewrites each string of a module as the house party's grammar has it. */
export function withHouseGrammar(code: string, file: string): string {
  const edits: { span: ESTree.Span; source: string }[] = [];
  const settle = (text: string) => {
    const result = settled(text);
    if (TORN.test(result)) throw new Error(`${file}: a choice must stand whole in one string, with one |: ${text}`);
    return result;
  };
  new Visitor({
    Literal(span) {
      const { value } = span;
      if (typeof value === 'string' && settle(value) !== value)
        edits.push({ span, source: JSON.stringify(settle(value)) });
    },
    TemplateElement(span) {
      const text = span.value.cooked ?? '';
      if (settle(text) !== text) edits.push({ span, source: settle(text).replace(/[\\`$]/g, '\\$&') });
    },
  }).visit(parseSync('module.js', code).program);
  return edits
    .sort((one, other) => other.span.start - one.span.start)
    .reduce((text, { span, source }) => text.slice(0, span.start) + source + text.slice(span.end), code);
}

/** The house party's file need not carry the words for a queen, or for any other age. */
export function houseGrammar(): Plugin {
  return {
    name: 'kronkorken:house-grammar',
    apply: 'build',
    enforce: 'post',
    load: (id) => (id === GRAMMAR ? SETTLED_GRAMMAR : undefined),
    transform: (code, id) =>
      HOLDS_TEMPLATES.test(id) ? { code: withHouseGrammar(code, relative(ROOT, id)), map: null } : undefined,
  };
}
