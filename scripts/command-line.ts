import { type ParseArgsConfig, parseArgs } from 'node:util';

export function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Ends the program with its usage line on `--help`, and on an option that it does not know. */
export function readCommandLine<const Options extends ParseArgsConfig['options']>(usage: string, options: Options) {
  if (process.argv.includes('--help')) {
    console.log(`Usage: ${usage}`);
    process.exit(0);
  }
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch (error) {
    return quit(`${(error as Error).message}\nUsage: ${usage}`);
  }
}

export function wholeNumber(option: string, text: string, low: number, high: number): number {
  const value = Number(text);
  if (text.trim() && Number.isInteger(value) && value >= low && value <= high) return value;
  return quit(`--${option} takes a whole number from ${low} to ${high}, not "${text}".`);
}
