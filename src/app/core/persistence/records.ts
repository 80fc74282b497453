import * as v from 'valibot';

/** The version of the records in IndexedDB. docs/storage.md describes them. */
export const RECORD_VERSION = 2;

const common = {
  version: v.picklist([1, RECORD_VERSION]),
  id: v.string(),
  savedAt: v.number(),
  name: v.string(),
};
const Thumbnail = v.object({ width: v.number(), height: v.number(), path: v.string() });

export const BoardRecord = v.object({
  ...common,
  /** A line that tells one board from another in a list. */
  summary: v.string(),
  /**
   * `work` was edited, and stays until it is deleted. `opened` was not, and gives way to the tab's
   * next board. `view` is a look at a link or at another tab's board, and is not listed.
   */
  kind: v.optional(v.picklist(['work', 'opened', 'view']), 'work'),
  thumbnail: v.optional(Thumbnail),
  /** Only in version 1. Since then the cells have a store of their own. */
  packed: v.optional(v.instance(Blob)),
});
export type BoardRecord = v.InferOutput<typeof BoardRecord>;

export const PatternRecord = v.object({
  ...common,
  rule: v.string(),
  text: v.string(),
  thumbnail: Thumbnail,
});
export type PatternRecord = v.InferOutput<typeof PatternRecord>;

/** A record that this version cannot use. It is reported, and never overwritten. */
export interface Unreadable {
  readonly key: IDBValidKey;
  readonly reason: 'is damaged' | 'comes from a newer version';
}

export function whyUnreadable(value: unknown): Unreadable['reason'] {
  const Newer = v.object({ version: v.pipe(v.number(), v.minValue(RECORD_VERSION + 1)) });
  return v.is(Newer, value) ? 'comes from a newer version' : 'is damaged';
}
