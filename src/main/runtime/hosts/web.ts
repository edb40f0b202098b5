import type { Publisher } from '../share/publisher';
import { readBrowserPads } from './browser-pads';
import type { FileExport, Host, TextStore } from './host';

export function createHost(gameId: string): Host {
  const address = /^https?:$/.test(location.protocol) ? new URL(location.href) : undefined;
  const menuPath = new RegExp(`^(.*/)${gameId}(/|/index\\.html)?$`).exec(address?.pathname ?? '')?.[1];
  return {
    storage: browserStore(),
    readPads: readBrowserPads,
    onAccountChange() {},
    address,
    menuUrl: menuPath && address && address.origin + menuPath,
    files,
  };
}

/** The open web has no signer. */
export function createPublisher(): Publisher | undefined {
  return undefined;
}

function browserStore(): TextStore | undefined {
  try {
    // In a sandbox, or with site data blocked, merely reading the property throws.
    const store = localStorage;
    store.getItem('');
    return {
      read: async (key) => store.getItem(key),
      write: async (key, text) => store.setItem(key, text),
      remove: async (key) => store.removeItem(key),
      restMs: 0,
    };
  } catch {
    return undefined;
  }
}

const files: FileExport = {
  canShare: (file) => navigator.canShare?.({ files: [file] }) ?? false,
  share: (file, text) => navigator.share({ files: [file], text }),
  download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  print: () => print(),
};
