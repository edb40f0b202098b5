import { toSvgSource } from 'lean-qr/extras/svg';
import { correction, generate } from 'lean-qr/nano';
import type { Party } from '../../shared/kronkorken/party/description';
import { fillIn } from '../../shared/kronkorken/party/template';
import { TITLES } from '../../shared/kronkorken/party/titles';
import { escapeHtml } from '../file/escape';
import { isOnLocalNetwork } from './address';

const CALLS = [
  'Wer das liest, ist Ritter. Scannen!',
  'Flasche leer? {König} in Not!',
  '{age} Kronkorken fehlen. Warst du’s?',
  'Erst scannen, dann anstoßen.',
];
const LABELS = 12;
/** A name of more letters than this gets a smaller heading. */
const SHORT_NAME = 11;

/** Borders and text only: browsers leave backgrounds out of a print. */
const STYLE = `
* { box-sizing: border-box; margin: 0 }
section { display: grid; grid-template-columns: 1fr 1fr; grid-auto-rows: 1fr; width: 190mm; height: 270mm; margin: auto; background: #fff; color: #33200f; font: 11pt/1.2 Georgia, serif; text-align: center }
section + section { break-before: page }
article { display: grid; gap: 1.6mm; place-items: center; align-content: center; min-width: 0; min-height: 0; padding: 6mm; border: 0.2mm dashed #999; outline: 1.2mm double #96202f; outline-offset: -3.8mm; overflow-wrap: anywhere }
h1 { color: #96202f; font-size: 16pt; line-height: 1.05 }
h1 span { display: block; font-size: 1.7em }
.long h1 span { font-size: 1em }
img { width: 38mm; aspect-ratio: 1; border: 0.8mm solid #d9a62e; border-radius: 2.5mm; object-fit: cover; image-rendering: pixelated }
svg { width: 43mm; height: 43mm }
i::before, i::after { content: " ✦ "; color: #b9852c; font-style: normal }
small { font: 6.5pt sans-serif }
.label { grid-template: auto auto / 19mm 1fr 33mm; gap: 1.5mm; padding: 4mm 4mm 4mm 6mm }
.label svg { grid-area: 1 / 3 / 3; width: 33mm; height: 33mm }
.label h1 { font-size: 9.5pt }
.label img { width: 19mm; border-width: 0.5mm }
.label p { grid-column: 1 / 3; font-size: 9pt; font-style: italic }`;

export interface Sheet {
  party: Party;
  /** The guest of honour, as a data address. */
  portrait: string;
  address: string;
}

/** Two A4 pages: four table cards, and twelve bottle labels. */
export function sheetMarkup({ party, portrait, address }: Sheet): string {
  const say = (template: string) => escapeHtml(fillIn(template, party));
  const code = toSvgSource(generate(address, { minCorrectionLevel: correction.M }), { off: 'white', scale: 8 });
  const heading = `<img alt="${say('{king.name}')}" src="${portrait}"><h1><span>${say("{king's}")}</span> Kronkorken Kreuzzug</h1>`;
  const where = escapeHtml(isOnLocalNetwork(address) ? `Nur im WLAN der Party: ${address}` : address);
  const cards = CALLS.map(
    (call) =>
      `<article>${heading}<i>${say(TITLES.subtitle)}</i>${code}<b>${say(call)}</b><small>${where}</small></article>`,
  );
  const labels = Array.from(
    { length: LABELS },
    (_, index) => `<article class="label">${heading}${code}<p>${say(CALLS[index % CALLS.length] ?? '')}</p></article>`,
  );
  const page = (articles: string[]) =>
    `<section${fillIn('{king}', party).length > SHORT_NAME ? ' class="long"' : ''}>${articles.join('\n')}</section>`;
  return `<style>${STYLE}</style>\n${page(cards)}\n${page(labels)}`;
}

export function sheetDocument(sheet: Sheet): string {
  return `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<meta name="robots" content="noindex">
<title>Tischkarten und Flaschenetiketten</title>
<style>@page { size: A4; margin: 10mm }</style>
${sheetMarkup(sheet)}
</html>
`;
}
