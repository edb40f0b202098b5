import sharp from 'sharp';
import { renderSVG } from 'uqr';
import { lookOf } from '../../src/worker/kronkorken/view/people/figure';
import { paintPortrait } from '../../src/worker/kronkorken/view/people/portrait';
import { escapeHtml } from '../build/document';

const CALLS = [
  'Wer das liest, ist Ritter. Scannen!',
  'Flasche leer? König in Not!',
  '40 Kronkorken fehlen. Warst du’s?',
  'Erst scannen, dann anstoßen.',
];
const LABELS = 12;

const STYLE = `
@page { size: A4; margin: 10mm }
* { box-sizing: border-box; margin: 0 }
body { color: #33200f; font-family: Georgia, serif; text-align: center }
section { display: grid; grid-template-columns: 1fr 1fr; width: 190mm; height: 270mm; margin: auto }
section + section { break-before: page }
article { display: grid; gap: 2mm; place-items: center; align-content: center; padding: 5mm; border: 0.2mm dashed #999; outline: 1mm double #96202f; outline-offset: -3.5mm }
h1 { color: #96202f; font-size: 19pt; line-height: 1.05 }
img { width: 27mm; border-radius: 50%; image-rendering: pixelated }
svg { width: 52mm; height: 52mm }
small { font: 7pt sans-serif; overflow-wrap: anywhere }
.label { grid-template-columns: 34mm 1fr; gap: 1mm 2mm }
.label svg { grid-row: span 3; width: 34mm; height: 34mm }
.label h1 { font-size: 11pt }
.label img { width: 11mm }
.label p { font-size: 9pt }`;

async function avatar(): Promise<string> {
  const portrait = paintPortrait(lookOf('sascha'));
  const bytes = new Uint8ClampedArray(portrait.data.length * 4);
  portrait.copyTo(bytes);
  const png = await sharp(bytes, { raw: { width: portrait.width, height: portrait.height, channels: 4 } })
    .png()
    .toBuffer();
  return `<img alt="König Sascha I." src="data:image/png;base64,${png.toString('base64')}">`;
}

/** Two A4 pages: four table cards, and twelve bottle labels. */
export async function qrSheet(address: string): Promise<string> {
  const code = renderSVG(address, { ecc: 'M', border: 4 });
  const heading = `${await avatar()}<h1>Saschas Kronkorken Kreuzzug</h1>`;
  const cards = CALLS.map(
    (call) =>
      `<article>${heading}<p>40 Jahre Bass &amp; Gerstensaft</p>${code}<b>${call}</b><small>${escapeHtml(address)}</small></article>`,
  );
  const labels = Array.from(
    { length: LABELS },
    (_, index) => `<article class="label">${code}${heading}<p>${CALLS[index % CALLS.length]}</p></article>`,
  );
  return `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Tischkarten und Flaschenetiketten</title>
<style>${STYLE}</style>
<section>${cards.join('\n')}</section>
<section>${labels.join('\n')}</section>
</html>
`;
}
