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
  const { chunks, style } = await runBundler({ entry }, 'iife', options);
  const [{ code, moduleIds }] = chunks as [Rolldown.OutputChunk];
  return { script: code, style, moduleIds };
}

export async function runBundler(input: Record<string, string>, format: 'iife' | 'es', options: BundleOptions) {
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
      rolldownOptions: {
        input,
        output: { format },
        // The floor lacks static blocks, so class fields are lowered. Plain assignments are smaller and faster.
        transform: { assumptions: { setPublicClassFields: true } },
      },
    },
  })) as Rolldown.RolldownOutput;

  const assets = output.filter((file) => file.type === 'asset').filter(({ fileName }) => !fileName.endsWith('.map'));
  const stray = assets.find(({ fileName }) => !fileName.endsWith('.css'));
  if (stray) throw new Error(`${Object.values(input)} does not fit one file: ${stray.fileName}`);
  return { chunks: output.filter((file) => file.type === 'chunk'), style: assets.map(({ source }) => source).join('') };
}
