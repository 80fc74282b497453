import * as v from 'valibot';
import { MAX_THREADS } from '../../../life/common/limits';

const SETTINGS_VERSION = 1;
export const ENGINE_MEGABYTES = { least: 16, most: 4000 };
export const MAX_EXPONENT = 1000;

const flag = (initial: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> =>
  v.optional(v.boolean(), initial);
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const StoredSpeed = v.object({
  stepsPerSecond: v.nullable(whole(1, 1000)),
  exponent: whole(0, MAX_EXPONENT),
  step: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
});

/** A setting that a stored object lacks takes its default, so adding one needs no new version. */
export const StoredSettings = v.object({
  version: v.literal(SETTINGS_VERSION),
  theme: v.optional(v.string(), 'system'),
  gridLines: flag(true),
  neighbourCounts: flag(false),
  ages: flag(false),
  fates: flag(false),
  trails: flag(false),
  envelope: flag(false),
  inspector: flag(false),
  autoFit: flag(false),
  speed: v.optional(StoredSpeed, { stepsPerSecond: 30, exponent: 0 }),
  engine: v.optional(v.picklist(['auto', 'reference', 'grid', 'tiles', 'hashlife']), 'auto'),
  engineMegabytes: v.optional(whole(ENGINE_MEGABYTES.least, ENGINE_MEGABYTES.most), 1024),
  /** Null follows the number of cores. */
  threads: v.optional(v.nullable(whole(1, MAX_THREADS)), null),
  pauseWhenSettled: flag(false),
  singleKeys: flag(true),
  gollyKeys: flag(false),
  /** Null follows the system's wish for reduced motion. */
  reduceFlashing: v.optional(v.nullable(v.boolean()), null),
});

export type SettingValues = v.InferOutput<typeof StoredSettings>;

export const DEFAULT_SETTINGS: SettingValues = v.parse(StoredSettings, {
  version: SETTINGS_VERSION,
});

/** The stored settings, or why they cannot be read. */
export function readSettings(text: string | null): SettingValues | 'damaged' | 'newer' {
  if (text === null) return DEFAULT_SETTINGS;
  try {
    const stored = JSON.parse(text);
    return stored.version > SETTINGS_VERSION ? 'newer' : v.parse(StoredSettings, stored);
  } catch {
    return 'damaged';
  }
}
