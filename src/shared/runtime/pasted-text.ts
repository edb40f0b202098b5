/** What chat apps put before each message when several are copied together. */
const CHAT_HEADINGS = [
  /^[^\n,()]{1,60}, \[[^\]\n]{4,40}\]:?\s*$/gm, // Name, [04.01.2027 22:31]
  /\[[^\]\n]{0,20}\d[^\]\n]{0,30}\] ?[^:\n]{1,60}:/g, // [04.01.27, 22:31] Name:
  /^\d[\d./-]{5,9},? \d\d?:\d\d[^-\n]{0,8} - [^:\n]{1,60}:/gm, // 04/01/2027, 22:31 - Name:
];

/** A code as it was sent, without what links, chats and mail programs have put into it. */
export function tidyPastedCode(pasted: string): string {
  return CHAT_HEADINGS.reduce((text, heading) => text.replace(heading, ''), pasted.replace(/\p{Cf}/gu, ''))
    .replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s\p{Quotation_Mark}`>]/gu, '')
    .replace(/\p{Dash}/gu, '-');
}
