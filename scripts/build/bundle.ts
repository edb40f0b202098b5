import { join } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { ROOT } from '../games';
import { VITE_TARGETS } from './browser-floor';

export type HostKind = 'web' | 'napplet';

export interface Bundle {
  script: string;
  style: string;
  moduleIds: string[];
}

export interface BundleOptions {
  host?: HostKind;
  plugins?: Plugin[];
  /** Unminified, with a source map inside. */
  readable?: boolean;
  /** Values for the entry's declared constants. */
  constants?: Record<string, unknown>;
}

/** The one difference between the two builds, and what the development server shares with them. */
export function sharedConfig(host: HostKind): InlineConfig {
  return {
    root: ROOT,
    publicDir: false,
    resolve: { alias: { '#host': join(ROOT, `src/main/runtime/hosts/${host}.ts`) } },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  };
}

/** Bundles an entry into one classic script and its styles, in memory. */
export async function bundle(entry: string, options: BundleOptions = {}): Promise<Bundle> {
  const { host = 'web', plugins, readable, constants = {} } = options;
  const { output } = (await build({
    ...sharedConfig(host),
    configFile: false,
    logLevel: 'warn',
    plugins,
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    build: {
      write: false,
      target: VITE_TARGETS,
      minify: !readable,
      sourcemap: readable ? 'inline' : false,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      reportCompressedSize: false,
      rolldownOptions: { input: entry, output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;

  const [script, ...rest] = output.filter((file) => !file.fileName.endsWith('.map'));
  const styles = rest.filter((file) => file.type === 'asset' && file.fileName.endsWith('.css'));
  const stray = rest.find((file) => !styles.includes(file));
  if (script?.type !== 'chunk' || stray) throw new Error(`${entry} does not fit one file: ${stray?.fileName}`);
  const style = styles.map((file) => ('source' in file ? file.source : '')).join('');
  return { script: script.code, style, moduleIds: script.moduleIds };
}
