import { LIMITS } from '../../shared/kronkorken/party/limits';

/** In English for the command line, and in German for the workshop. */
interface Fault {
  en: string;
  de: string;
}

/** Numbers and names that only the party's own network knows. Nothing there has a certificate. */
const LOCAL_HOST = /^(?:[\d.]+|\[.*\]|[^.]+|.+\.(?:local|lan|home|internal|home\.arpa|fritz\.box))$/;
const OWN_DEVICE = /^(?:localhost$|127\.|\[::1\])/;

function parse(text: string): URL | undefined {
  try {
    const url = new URL(text);
    // Browsers let a space in a host's name pass as %20.
    return url.hostname.includes('%') ? undefined : url;
  } catch {
    return undefined;
  }
}

/** The address as a phone must open it, or the reason why none could. */
export function readAddress(typed: string): { address?: string; fault?: Fault } {
  const refuse = (en: string, de: string) => ({ fault: { en, de } });
  const text = typed
    .replace(/\s*[\r\n]\s*|\p{Cf}/gu, '')
    .replace(/^[\s<\p{Quotation_Mark}]+|[\s>\p{Quotation_Mark}]+$/gu, '');
  if (!text) return refuse('The address is empty.', 'Die Adresse fehlt.');
  const isLocal = LOCAL_HOST.test(parse(`http://${text}`)?.hostname ?? '');
  const url = parse(/^[a-z][a-z0-9+-]*:(?!\d)/i.test(text) ? text : `${isLocal ? 'http' : 'https'}://${text}`);
  if (!url) {
    return refuse(
      `"${text.slice(0, 80)}" is not a web address. Look for a space or a typo in it.`,
      'Das ist keine Web-Adresse. Steckt ein Leerzeichen oder ein Tippfehler darin?',
    );
  }
  if (!/^https?:$/.test(url.protocol)) {
    return refuse(
      'The address must begin with https:// or http://.',
      'Die Adresse muss mit https:// oder http:// beginnen.',
    );
  }
  if (url.username || url.password) {
    return refuse(
      'The address holds a user name or password, which every guest could read.',
      'In der Adresse steht ein Benutzername oder Passwort, das jeder Gast lesen könnte.',
    );
  }
  const { length } = url.href;
  if (length > LIMITS.address) {
    return refuse(
      `The address has ${length} characters. A code on a bottle holds ${LIMITS.address}.`,
      `Die Adresse hat ${length} Zeichen, auf eine Flasche passen ${LIMITS.address}.`,
    );
  }
  return { address: url.href };
}

export const isOnLocalNetwork = (address: string) => LOCAL_HOST.test(new URL(address).hostname);
export const isOwnDevice = (address: string) => OWN_DEVICE.test(new URL(address).hostname);
