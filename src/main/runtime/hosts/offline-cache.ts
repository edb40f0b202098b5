const WORKER = 'sw.js';

/** Keeps this page's folder for offline play, once the page that the player came for has loaded. */
export function registerOfflineCache(): void {
  // A document under a policy of its own asks for nothing, since one violation would be reported.
  const underPolicy = document.querySelector('meta[http-equiv="Content-Security-Policy" i]') !== null;
  // A game under a file name of its own was copied there alone.
  const ownsFolder = /^https?:/.test(location.protocol) && /\/(index\.html)?$/.test(location.pathname);
  // Plain HTTP away from loopback has no service workers, and there a game simply stays online-only.
  if (underPolicy || !ownsFolder || window !== top || !navigator.serviceWorker) return;
  addEventListener('load', () => followSite().catch(() => {}));
}

/** A browser keeps a worker whose file has gone, and with it the old game, for good. So the page looks first. */
async function followSite(): Promise<void> {
  const { status, headers } = await fetch(WORKER, { method: 'HEAD', cache: 'no-store' });
  if (status === 200 && headers.get('Content-Type')?.includes('javascript')) {
    await navigator.serviceWorker.register(WORKER);
  } else if (status < 500) {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope === new URL('./', location.href).href) await registration.unregister();
  }
}
