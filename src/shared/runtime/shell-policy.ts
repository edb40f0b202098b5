/** The policy that NIP-5D shells put in front of a napplet. Only our development shell can allow workers. */
export function shellPolicy(allowWorkers: boolean): string {
  return [
    "default-src 'none'",
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    'font-src data:',
    "media-src 'none'",
    "connect-src 'none'",
    `worker-src ${allowWorkers ? 'blob:' : "'none'"}`,
    "frame-src 'none'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Puts a policy, and anything else that must come first, at the top of a document's head. */
export function withPolicy(html: string, policy: string, first = ''): string {
  return html.replace('<head>', () => `<head><meta http-equiv="Content-Security-Policy" content="${policy}">${first}`);
}
