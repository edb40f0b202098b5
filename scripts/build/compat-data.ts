import { createRequire } from 'node:module';
import type { CompatData, Identifier, SupportStatement } from '@mdn/browser-compat-data';
import { FLOOR } from './browser-floor';

export const compatData = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Every web interface and built-in object, by its global name. */
export const OWNERS = { ...compatData.api, ...compatData.javascript.builtins } as Record<string, Identifier>;

export function membersOf(owner: Identifier): [string, Identifier][] {
  return Object.entries(owner).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

function isIn(statement: SupportStatement | undefined, version: number): boolean {
  return [statement ?? []].flat().some(({ version_added: added, version_removed, flags, prefix, alternative_name }) => {
    const asItStands = !flags && !prefix && !alternative_name;
    const lasts = !version_removed || Number.parseFloat(version_removed) > version;
    return asItStands && lasts && added !== false && Number.parseFloat(added.replace('≤', '')) <= version;
  });
}

export function isOnFloor({ __compat }: Identifier): boolean {
  return Object.entries(FLOOR).every(([browser, version]) =>
    isIn(__compat?.support[browser as keyof typeof FLOOR], version),
  );
}
