import type { Identifier } from '@mdn/browser-compat-data';
import DoIUse from 'doiuse/lib/DoIUse.js';
import { Linter, type Rule } from 'eslint';
import compat from 'eslint-plugin-compat';
import postcss from 'postcss';
import { BROWSERSLIST } from './browser-floor';
import { compatData as data, isOnFloor, membersOf, OWNERS } from './compat-data';
import { ALLOWED_SCRIPT, ALLOWED_STYLE } from './floor-allowances';

/** Names such as `toSorted` and `roundRect`, which something old has gained and nothing on the floor has. */
function newMemberNames(): Set<string> {
  const gained = new Set<string>();
  const old = new Set<string>();
  for (const owner of Object.values(OWNERS)) {
    for (const [key, member] of membersOf(owner)) {
      const name = key.replace(/_static$/, '');
      if (isOnFloor(member)) old.add(name);
      else if (isOnFloor(owner) && member.__compat?.status?.standard_track) gained.add(name);
    }
  }
  return new Set([...gained].filter((name) => !old.has(name)));
}

const NEW_MEMBERS = newMemberNames();

/** The plugin knows only what is reached through a global. This sees a method on any value, and patterns too. */
const newMethods: Rule.RuleModule = {
  create(context) {
    const ownNames = new Set<string>();
    const calls: { name: string; node: Rule.Node }[] = [];
    return {
      ':matches(Property, MethodDefinition, PropertyDefinition) > Identifier.key, AssignmentExpression > MemberExpression.left > Identifier.property':
        ({ name }: { name: string }) => void ownNames.add(name),
      ':matches(CallExpression, NewExpression) > MemberExpression.callee[computed=false] > Identifier.property'(
        node: Rule.Node & { name: string },
      ) {
        const owner = context.sourceCode.getText(node.parent ?? node).split('.', 1)[0] ?? '';
        const asStatic = data.api[owner]?.[`${node.name}_static`];
        if (asStatic && !isOnFloor(asStatic)) context.report({ node, message: `${owner}.${node.name} is too new` });
        if (NEW_MEMBERS.has(node.name)) calls.push({ name: node.name, node });
      },
      // The bundler writes a pattern that is too new for its target as a call, which then throws.
      ':matches(CallExpression, NewExpression)[callee.name="RegExp"], Literal[regex]'(node: Rule.Node) {
        const tooNew = /\(\?<[=!]|\(\?[ims-]+:|(\/|,\s*[`'"])[dgimsy]*v[dgimsy]*([`'"]\))?$/;
        if (tooNew.test(context.sourceCode.getText(node))) context.report({ node, message: 'This pattern is too new' });
      },
      'Program:exit'() {
        for (const { name, node } of calls)
          if (!ownNames.has(name)) context.report({ node, message: `${name} is too new` });
      },
    };
  },
};

const CONFIG: Linter.Config = {
  languageOptions: { ecmaVersion: 2022, sourceType: 'script' },
  plugins: { compat, floor: { rules: { 'new-methods': newMethods } } },
  rules: { 'compat/compat': 'error', 'floor/new-methods': 'error' },
  settings: { browsers: BROWSERSLIST, lintAllEsApis: true, ignoreConditionalChecks: true },
};

/** Syntax, built-in functions and web APIs in a bundle that the floor lacks. */
export function scriptOffenders(script: string): string[] {
  const lines = script.split('\n');
  const offenders = new Map<string, string>();
  for (const { message, line, column } of new Linter().verify(script, CONFIG)) {
    const name = message.replace(/(\(\))? is (not supported|too new).*/, '');
    const near = lines[line - 1]?.slice(Math.max(0, column - 30), column + 40);
    if (!(name in ALLOWED_SCRIPT)) offenders.set(name, `${message}: …${near}…`);
  }
  return [...offenders.values()];
}

/** What doiuse does not look for. Each is in MDN's data under `css.types` or `css.properties`. */
const NEW_VALUES = {
  ...data.css.types,
  ...(data.css.types?.color as Identifier),
  ...(data.css.types?.length as Identifier),
};

export async function styleOffenders(style: string): Promise<string[]> {
  const offenders = new Set<string>();
  const plugin = new DoIUse({
    browsers: BROWSERSLIST,
    ignore: Object.keys(ALLOWED_STYLE),
    onFeatureUsage({ feature, featureData, usage }) {
      if (featureData.missing)
        offenders.add(`${feature} is not supported in ${featureData.missing}: ${`${usage}`.slice(0, 70)}`);
    },
  });
  const { root } = await postcss(plugin).process(style, { from: undefined });
  root.walkDecls(({ prop, value }) => {
    // A prefixed property is meant for one browser only.
    if (prop.startsWith('-') && !prop.startsWith('--')) return;
    const functionsAndUnits = [...value.matchAll(/([a-z-]+)\(|\d([a-z]+)\b/g)].map(
      ([, name, unit]) => name ?? unit ?? '',
    );
    const used = [
      [prop, data.css.properties?.[prop]],
      ...functionsAndUnits.map((name) => [name, Reflect.get(NEW_VALUES, name)]),
    ];
    for (const [name, feature] of used as [string, Identifier | undefined][]) {
      if (feature && !isOnFloor(feature) && !(name in ALLOWED_STYLE))
        offenders.add(`${name} is too new: ${prop}: ${value.slice(0, 50)}`);
    }
  });
  return [...offenders];
}
