import * as v from 'valibot';

export interface SaveFormat<Save> {
  key: string;
  version: number;
  schema: v.GenericSchema<unknown, Save>;
  /** `migrations[n]` turns the data of version n into that of version n + 1. */
  migrations?: Record<number, (old: unknown) => unknown>;
}

export type SaveReading<Save> = { ok: true; data: Save } | { ok: false; problem: 'damaged' | 'newer' };

const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export function writeSave<Save>(format: SaveFormat<Save>, data: Save): string {
  return JSON.stringify({ version: format.version, data });
}

export function readSave<Save>(format: SaveFormat<Save>, text: string): SaveReading<Save> {
  try {
    let { version, data } = v.parse(envelope, JSON.parse(text));
    if (version > format.version) return { ok: false, problem: 'newer' };
    for (; version < format.version; version++) data = format.migrations?.[version]?.(data);
    return { ok: true, data: v.parse(format.schema, data) };
  } catch {
    return { ok: false, problem: 'damaged' };
  }
}
