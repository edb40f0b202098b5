import { spawnSync } from 'node:child_process';
import { quit } from '../command-line';
import { findChromium, HOW_TO_GET_CHROMIUM } from './chromium';

// A wrong CHROMIUM setting is reported, not replaced by a download.
if (!findChromium() && !process.env.CHROMIUM) {
  spawnSync('npx playwright install chromium --no-shell', { shell: true, stdio: 'inherit' });
}
if (!findChromium()) quit(HOW_TO_GET_CHROMIUM);
