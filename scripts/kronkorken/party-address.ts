/** A longer address makes a code too fine to scan from a round bottle. */
const MAX_ADDRESS_LENGTH = 200;

/** The address as a phone must open it. Throws with the reason if it could not. */
export function partyAddress(typed: string): string {
  const text = typed
    .replace(/\s*[\r\n]\s*|\p{Cf}/gu, '')
    .replace(/^[\s<\p{Quotation_Mark}]+|[\s>\p{Quotation_Mark}]+$/gu, '');
  if (!text) throw new Error('The address is empty.');
  const complete = /^[a-z][a-z0-9+-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(complete))
    throw new Error(`"${text.slice(0, 80)}" is not a web address. Look for a space or a typo in it.`);
  const { protocol, username, password, href } = new URL(complete);
  if (!/^https?:$/.test(protocol)) throw new Error('The address must begin with https:// or http://.');
  if (username || password) throw new Error('The address holds a user name or password, which every guest could read.');
  if (href.length > MAX_ADDRESS_LENGTH) {
    throw new Error(`The address has ${href.length} characters. A code on a bottle holds ${MAX_ADDRESS_LENGTH}.`);
  }
  return href;
}
