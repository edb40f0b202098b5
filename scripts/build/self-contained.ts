import type { HostKind } from './bundle';

const OUTSIDE_REFERENCES: Record<string, RegExp> = {
  'an element that loads another file':
    /<(?:script|link|img|source|iframe)\b[^>]*\s(?:src|href)=["'](?!data:|blob:|\$)/i,
  'a style that loads another file': /<style>[^<]*(?:@import|url\(\s*(?!["']?(?:data:|#|%23)))/i,
  'a module import': /\bimport\s*\(|\bimportScripts\s*\(/,
};

/** What the napplet conformance runner searches for as plain text, and what no sandbox allows. */
const FORBIDDEN_IN_NAPPLETS: Record<string, RegExp> = {
  'a network call': /\b(?:fetch|XMLHttpRequest|WebSocket)\s*\(/,
  'browser storage': /\b(?:localStorage|sessionStorage|indexedDB)\b|document\.cookie/,
  'a direct signer': /(?:window|globalThis)\.nostr/,
  'evaluated code': /\beval\(|new Function\(/,
};

/** Every reason why this HTML would not play alone in its host. */
export function selfContainmentFaults(html: string, host: HostKind): string[] {
  const rules = { ...OUTSIDE_REFERENCES, ...(host === 'napplet' && FORBIDDEN_IN_NAPPLETS) };
  return Object.entries(rules).flatMap(([fault, pattern]) => {
    const found = pattern.exec(html);
    return found ? [`${fault}: ${found[0].slice(-80)}`] : [];
  });
}
