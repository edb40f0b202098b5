import { scriptOffenders, styleOffenders } from '../build/floor-check';

/** Fails the build of a page that one of the oldest supported browsers could not run. */
export async function holdToFloor(name: string, { script, style }: { script: string; style: string }): Promise<void> {
  const offenders = [...scriptOffenders(script), ...(await styleOffenders(style))];
  if (offenders.length > 0)
    throw new Error(`${name} uses what the oldest supported browsers lack: ${offenders.join(', ')}`);
}
