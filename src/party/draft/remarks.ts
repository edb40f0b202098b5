import { tidySeed } from '../../shared/runtime/seed-text';

// What a host notes beside the names, and does not want to find in the game.

const MAIL = /<?[\p{L}\d._%+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+>?/gu;
/** A mail program's `"Meier, Bernd" <…>`. */
const SURNAME_FIRST = /"([^",\n]{1,40}), ([^",\n]{1,40})"(?= ?<)/g;
const PHONE = /(^|[^\d.:])\(?[+0]\d[\d /()-]{5,20}\d/gm;

/** Whoever has the game's address could read them. */
export function withoutContacts(text: string): string {
  return text.replace(SURNAME_FIRST, '$2 $1').replace(MAIL, '').replace(PHONE, '$1');
}

const YES = /^(?:ja|x|ok|kommt|kommen|dabei|zusage|zugesagt|vielleicht|evtl|eventuell|offen)$/;
const NO = /^(?:nein|absage|abgesagt|(?:kommt|kommen|kann|konnen)-(?:leider-)?nicht)$/;
const COMPANY = /^(?:du|ich|begleitung|anhang|partner(?:in)?|freund(?:in)?|mann|frau|kind(?:er)?|familie)$/;

export const declines = (remark = '') => remark.trim() === '❌' || NO.test(tidySeed(remark));

/** An answer to the invitation, or a head count. */
export const isReply = (remark: string) => !/\p{L}/u.test(remark) || YES.test(tidySeed(remark)) || declines(remark);

/** The second half of "Bernd mit Begleitung". */
export const isNameless = (name: string) => COMPANY.test(tidySeed(name));

/** Parts "Peter (vielleicht)" and "Peter ❌" into the name and the reply. A nickname in brackets is no reply. */
export function nameAndReply(cell: string): [name: string, reply?: string] {
  const [, name = '', bracketed, cross] = /^(.*?)\s*(?:\(([^()]*)\)|(❌).*)$/u.exec(cell) ?? [];
  const reply = bracketed ?? cross;
  return reply !== undefined && isReply(reply) ? [name, reply] : [cell];
}
