import * as v from 'valibot';
import type { RuntimeSettings } from '../../../shared/runtime/protocol';
import type { Words } from '../words/english';

interface Described {
  label: string;
  /** Kept out of the shell's form: the game's own screen always offers it. */
  local?: boolean;
  /** Set only by the game's own code, such as a calibration; no form shows it. */
  hidden?: boolean;
}

export type ToggleField = Described & { default: boolean };
export type RangeField = Described & { default: number; min: number; max: number; step: number };
export type ChoiceField<Option extends string = string> = Described & {
  default: Option;
  options: Record<Option, string>;
};
export type Field = ToggleField | RangeField | ChoiceField;

/** A game's settings as a table. The shell's form, our own form and validation all derive from it. */
export type Fields<Settings> = {
  [Name in keyof Settings]-?: NonNullable<Settings[Name]> extends boolean
    ? ToggleField
    : NonNullable<Settings[Name]> extends number
      ? RangeField
      : ChoiceField<NonNullable<Settings[Name]> & string>;
};

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function isValid(field: Field, value: unknown): boolean {
  if ('options' in field) return v.is(v.picklist(Object.keys(field.options)), value);
  if ('min' in field) return v.is(v.pipe(v.number(), v.minValue(field.min), v.maxValue(field.max)), value);
  return typeof value === 'boolean';
}

/** Uses only the JSON Schema words that every shell accepts; one other word fails the whole schema. */
export function shellSchema(fields: [string, Field][]): object {
  const describe = (field: Field) => {
    if ('options' in field) {
      return { type: 'string', enum: Object.keys(field.options), enumDescriptions: Object.values(field.options) };
    }
    return 'min' in field ? { type: 'number', minimum: field.min, maximum: field.max } : { type: 'boolean' };
  };
  const properties = fields.map(([name, field], order) => [
    name,
    { ...describe(field), title: field.label, default: field.default, 'x-napplet-order': order },
  ]);
  return { type: 'object', properties: Object.fromEntries(properties) };
}

/** The settings for touch, which are the same in every game. Left-handed play shows as `<html data-left-handed>`. */
export function touchFields({ settings }: Words): Fields<Pick<RuntimeSettings, 'leftHanded' | 'vibration'>> {
  return {
    leftHanded: { label: settings.leftHanded, default: false, local: true },
    vibration: { label: settings.vibration, default: true, local: true, hidden: !navigator.vibrate },
  };
}

/** The graphics and profiling settings, which are the same in every game. */
export function engineFields({ settings }: Words): Fields<Pick<RuntimeSettings, 'quality' | 'profiling'>> {
  return {
    quality: { label: settings.quality, default: 'auto', options: settings.tiers, local: true },
    profiling: { label: settings.profiling, default: /[?&]profile\b/.test(location.search), local: true },
  };
}
