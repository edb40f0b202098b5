// Plain JavaScript, since it runs before anything is installed. It installs only if something is missing.
import { spawnSync } from 'node:child_process';

const npm = (command, stdio) => spawnSync(`npm ${command} --include=dev`, { shell: true, stdio }).status;

if (npm('ls --depth=0', 'ignore') !== 0) {
  console.log('Installing the dependencies…');
  process.exitCode = npm('ci --ignore-scripts --no-audit --no-fund --loglevel=error', 'inherit') ?? 1;
}
