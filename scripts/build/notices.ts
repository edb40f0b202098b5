/** The libraries that a game may bundle, by package name. LICENSE has their full terms. */
const NOTICES = {
  three: 'three.js, Copyright 2010-2026 three.js authors, MIT licence',
  comlink: 'Comlink, Copyright 2019 Google LLC, Apache licence 2.0',
  preact: 'Preact, Copyright 2015-present Jason Miller, MIT licence',
  '@preact/signals': 'Preact Signals, Copyright 2022-present Preact Team, MIT licence',
  fflate: 'fflate, Copyright Arjun Barrett, MIT licence',
  papaparse: 'Papa Parse, Copyright 2015 Matthew Holt, MIT licence',
  'lean-qr': 'Lean QR, Copyright 2021-2025 David Evans, MIT licence',
  '@vladmandic/face-api': 'Two networks of face-api, Copyright Vladimir Mandic, MIT licence',
  valibot: 'Valibot, Copyright Fabian Hiller, MIT licence',
};

/** A game travels as one file, so that file carries the notices which minifying took out. */
export function noticesComment(moduleIds: readonly string[]): string {
  const bundled = Object.entries(NOTICES).filter(([name]) =>
    moduleIds.some((id) => id.includes(`node_modules/${name}/`)),
  );
  const lines = ['Pocket Arcade, MIT licence. It bundles:', ...bundled.map(([, notice]) => notice)];
  return `<!--\n${lines.join('\n')}\n-->`;
}
