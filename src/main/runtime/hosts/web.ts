import type { Publisher } from '../share/publisher';
import type { RelayReader } from '../share/relay-reader';
import { backGesture } from './back-gesture';
import { readBrowserPads } from './browser-pads';
import type { FileExport, Host, OpenListener, TextStore } from './host';
import { registerOfflineCache } from './offline-cache';

export function createHost(gameId: string): Host {
  const address = /^https?:$/.test(location.protocol) ? new URL(location.href) : undefined;
  const menuPath = new RegExp(`^(.*/)${gameId}(/|/index\\.html)?$`).exec(address?.pathname ?? '')?.[1];
  const menuUrl = menuPath && address && address.origin + menuPath;
  // A guest who came by link or QR code never sees the menu, and should still have the game offline.
  registerOfflineCache();
  return {
    kind: 'web',
    storage: browserStore(),
    readPads: readBrowserPads,
    onAccountChange() {},
    onStorageChange: (listener) => addEventListener('storage', listener),
    back: window === top ? backGesture : undefined,
    address,
    menuUrl,
    files,
  };
}

/** The open web has no signer. */
export function createPublisher(): Publisher | undefined {
  return undefined;
}

/** A game on the open web makes no request. */
export function createRelayReader(): RelayReader | undefined {
  return undefined;
}

/** Hears the parameters after the address's `#`, at the start and when a link leads to the open page. */
export function onOpen(listener: OpenListener): void {
  // A code's plus signs are no spaces.
  const read = () => listener(Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B'))));
  // The back gesture also changes the fragment, but returns to an entry that the game has marked.
  addEventListener('hashchange', () => history.state === null && read());
  read();
}

function browserStore(): TextStore | undefined {
  try {
    // In a sandbox, or with site data blocked, merely reading the property throws.
    const store = localStorage;
    store.getItem('');
    let asked = false;
    return {
      read: async (key) => store.getItem(key),
      write: async (key, text) => store.setItem(key, text),
      remove: async (key) => store.removeItem(key),
      restMs: 0,
      wipedByUpdates: false,
      protect() {
        // Firefox puts the question to the player, so it is asked only once.
        if (!asked) navigator.storage?.persist().catch(() => {});
        asked = true;
      },
    };
  } catch {
    return undefined;
  }
}

export const files: FileExport = {
  canShare: (file) => navigator.canShare?.({ files: [file] }) ?? false,
  share: (file, text) => navigator.share({ files: [file], text }),
  shareText: 'share' in navigator ? (text) => navigator.share({ text }) : undefined,
  download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  print: () => print(),
};
