/** Registers the site's service worker, once the page that the player came for has loaded. */
export function registerOfflineCache(siteUrl: string): void {
  // A document under a policy of its own asks for nothing, and one violation would be reported.
  if (document.querySelector('meta[http-equiv="Content-Security-Policy" i]')) return;
  // Absent on plain HTTP away from loopback, where the arcade simply stays online-only.
  addEventListener('load', () => navigator.serviceWorker?.register(`${siteUrl}sw.js`).catch(() => {}));
}
