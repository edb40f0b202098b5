const FULLSCREEN = 'The button shows only where `document.fullscreenEnabled` is true';
const WORKER_ONLY = 'Reached only in a worker that has proved it can draw; the page uses ordinary canvases';
const LOOKS_ONLY = 'Without it, the browser’s own look stays';

/** What the floor lacks and a game may still use, each with the reason why it plays on without. */
export const ALLOWED_SCRIPT: Record<string, string> = {
  'document.fullscreenEnabled': FULLSCREEN,
  'document.fullscreenElement': FULLSCREEN,
  'document.exitFullscreen': FULLSCREEN,
  exitFullscreen: FULLSCREEN,
  requestFullscreen: FULLSCREEN,
  OffscreenCanvas: WORKER_ONLY,
  'OffscreenCanvas.getContext': WORKER_ONLY,
  transferControlToOffscreen: WORKER_ONLY,
  canShare: 'Asked for first; without it a picture is downloaded',
  share: 'Offered only where there is a share sheet',
  'navigator.share': 'Offered only where there is a share sheet',
  vibrate: 'Asked for first; without it the setting is hidden',
  getPublicKey: 'A shell’s method, which shares its name with a browser’s',
  moveBefore: 'Preact asks for it first',
  captureStackTrace: 'fflate asks for it first',
  XRWebGLBinding: 'three.js reaches it only in an XR session',
  XRWebGLLayer: 'three.js reaches it only in an XR session',
  makeXRCompatible: 'three.js reaches it only in an XR session',
};

/** By the name of a property, or of a feature of doiuse. */
export const ALLOWED_STYLE: Record<string, string> = {
  'css-touch-action': 'Only Safari on a desk lacks it, where there is no touch',
  'css-overscroll-behavior': 'Without it, a list bounces at its end',
  'overscroll-behavior': 'Without it, a list bounces at its end',
  'user-select': 'Always stands beside its prefixed twin',
  'css-resize': 'Phones have no handle to hide',
  resize: 'Phones have no handle to hide',
  'extended-system-fonts': 'An ordinary family follows in the list',
  'accent-color': LOOKS_ONLY,
  'css-scrollbar': LOOKS_ONLY,
  'scrollbar-color': LOOKS_ONLY,
  'scrollbar-width': LOOKS_ONLY,
};
