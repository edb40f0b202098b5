/** The directives that govern workers, most specific first. */
const DIRECTIVES = ['worker-src', 'child-src', 'script-src', 'default-src'];

/** Whether one Content Security Policy lets a blob worker start. A `*` does not cover `blob:`. */
export function allowsBlobWorker(policy: string): boolean {
  const directives = policy.split(';').map((directive) => directive.trim().toLowerCase().split(/\s+/));
  for (const name of DIRECTIVES) {
    const sources = directives.find(([first]) => first === name);
    if (sources) return sources.includes('blob:');
  }
  return true;
}

/** Read first, never tried: a single violation keeps a napplet from being published. */
export function documentAllowsWorker(): boolean {
  const policies = document.querySelectorAll<HTMLMetaElement>('meta[http-equiv="Content-Security-Policy" i]');
  return [...policies].every((meta) => allowsBlobWorker(meta.content));
}
