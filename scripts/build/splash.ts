import type { About } from '../../src/shared/runtime/about';
import { FLOOR_NAMES } from './browser-floor';
import { escapeHtml, iconAddress, inlineScript } from './document';

const WORDS = {
  en: {
    loading: 'Loading',
    tooOld: `This browser is too old for the game. It needs ${FLOOR_NAMES.replace(/, (?=\w+ \S+$)/, ' or ')}, or newer.`,
    noScript: 'The game needs JavaScript, which is switched off here.',
  },
  de: {
    loading: 'Lädt',
    tooOld: `Dieser Browser ist zu alt für das Spiel. Es braucht mindestens ${FLOOR_NAMES.replace(/, (?=\w+ \S+$)/, ' oder ')}.`,
    noScript: 'Das Spiel braucht JavaScript, und das ist hier ausgeschaltet.',
  },
};

/** In old syntax, for old browsers. Each of these came with, or just before, one of the floor's versions. */
const CHECK = `var newEnough = window.HTMLDialogElement && window.CSSLayerBlockRule && window.structuredClone && CSS.supports("translate", "1px");
if (!newEnough) document.getElementById("splash").className = "too-old";`;

const style = (ink: string) =>
  [
    `#splash{position:fixed;top:0;right:0;bottom:0;left:0;display:flex;flex-direction:column;align-items:center;justify-content:center;padding:1rem;color:${ink};font:1rem Georgia,serif;text-align:center}`,
    '#splash h1{font-size:1.75rem}',
    '#splash div{width:10rem;height:6px;overflow:hidden;border:2px solid;border-radius:5px}',
    '#splash i{display:block;height:6px;background:currentColor;animation:splash 9s cubic-bezier(.1,.6,.3,1) both}',
    '@keyframes splash{from{transform:translateX(-95%)}to{transform:translateX(-4%)}}',
    '#splash>p,#splash.too-old div{display:none}#splash.too-old>p{display:block}',
  ].join('');

function inkOn(background: string): string {
  const green = Number.parseInt(background.slice(3, 5), 16);
  return green > 128 ? '#2b1608' : '#f6ecd6';
}

/** The first picture. It stands before all styles and code, so it shows while they are still on their way. */
export async function splash({ title, lang, background }: About, iconFile: string): Promise<string> {
  const words = WORDS[lang];
  return `<style>${style(inkOn(background))}</style>
<div id="splash"><img alt="" src="${await iconAddress(iconFile)}"><h1>${escapeHtml(title)}</h1>
<div role="progressbar" aria-label="${words.loading}"><i></i></div><p>${words.tooOld}</p><noscript>${words.noScript}</noscript></div>
${inlineScript(CHECK)}`;
}

/** Below the floor the game does not start, and the splash says why. */
export function onlyIfNewEnough(script: string): string {
  return `if(newEnough){${script}\n}`;
}
