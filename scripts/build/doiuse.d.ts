// The package has types, but its `exports` do not lead to them.
declare module 'doiuse/lib/DoIUse.js' {
  import type { Node, Plugin } from 'postcss';

  interface Options {
    browsers: string[];
    ignore: string[];
    onFeatureUsage(found: { feature: string; featureData: { missing?: string }; usage: Node }): void;
  }
  const DoIUse: new (options: Options) => Plugin;
  export default DoIUse;
}
