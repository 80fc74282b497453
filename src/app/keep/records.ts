import * as v from 'valibot';

/** The version of the records in IndexedDB. docs/storage.md describes them. */
export const RECORD_VERSION = 1;

const common = {
  version: v.literal(RECORD_VERSION),
  id: v.string(),
  savedAt: v.number(),
  name: v.string(),
};

export const BoardRecord = v.object({
  ...common,
  /** A line that tells one board from another in a list. */
  summary: v.string(),
  packed: v.instance(Blob),
});
export type BoardRecord = v.InferOutput<typeof BoardRecord>;

export const PatternRecord = v.object({
  ...common,
  rule: v.string(),
  text: v.string(),
  thumbnail: v.object({ width: v.number(), height: v.number(), path: v.string() }),
});
export type PatternRecord = v.InferOutput<typeof PatternRecord>;

/** A record that this version cannot use. It is reported, and never overwritten. */
export interface Unreadable {
  readonly key: IDBValidKey;
  readonly reason: 'is damaged' | 'comes from a newer version';
}

export function whyUnreadable(value: unknown): Unreadable['reason'] {
  const newer = v.is(
    v.object({ version: v.pipe(v.number(), v.minValue(RECORD_VERSION + 1)) }),
    value,
  );
  return newer ? 'comes from a newer version' : 'is damaged';
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
