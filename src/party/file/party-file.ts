import { PARTY_GLOBAL } from '../../shared/kronkorken/party/party';
import { fillIn } from '../../shared/kronkorken/party/template';
import { TITLES } from '../../shared/kronkorken/party/titles';
import { readSave, type SaveReading, writeSave } from '../../shared/runtime/save-format';
import { tidySeed } from '../../shared/runtime/seed-text';
import { type Draft, draftFormat } from '../draft/draft';
import { partyOf } from '../draft/party-of';
import { escapeHtml, inlineJson } from './escape';
import { DRAFT_ELEMENT, MARKS } from './marks';

const DRAFT_START = `<script type="application/json" id="${DRAFT_ELEMENT}">`;

/** The game for one party, as one HTML file. It also holds the draft, so that the workshop can open it again. */
export function partyFile(template: string, draft: Draft): string {
  const party = partyOf(draft);
  const setParty = `globalThis.${PARTY_GLOBAL}=${inlineJson(JSON.stringify(party))};`;
  const fillings: Record<string, string> = {
    [MARKS.title]: escapeHtml(fillIn(TITLES.game, party)),
    [MARKS.description]: escapeHtml(fillIn(TITLES.description, party)),
    [MARKS.page]: `${DRAFT_START}${inlineJson(writeSave(draftFormat, draft))}</script><script>${setParty}</script>`,
    [MARKS.engine]: setParty,
  };
  // In one pass, so that a mark which a host has typed stays text.
  return template.replace(/@@[A-Z]+@@/g, (mark) => fillings[mark] ?? mark);
}

export function readPartyFile(html: string): SaveReading<Draft> | { ok: false; problem: 'foreign' } {
  const json = html.split(DRAFT_START)[1]?.split('</script>')[0];
  return json === undefined ? { ok: false, problem: 'foreign' } : readSave(draftFormat, json);
}

/** Such as `gabis-50.html`. */
export function fileNameOf(draft: Draft, suffix = ''): string {
  return `${tidySeed(fillIn(`{king's} {age} ${suffix}`, partyOf(draft)).replaceAll('ß', 'ss'))}.html`;
}
