import { LIMITS } from '../common/limits';
import type { Point } from '../patterns/geometry';
import type { PatternInfo } from '../patterns/universe';
import { blocksOf, unescapedProse, unquoted, type Block, type Token } from './script';

/** Text pinned `dx` and `dy` (0 to 1) beyond the middle of the cell (x, y). */
export interface Label extends Point {
  readonly dx: number;
  readonly dy: number;
  /** The pixels to a cell at which it has its usual size. */
  readonly zoom: number;
  readonly text: string;
}

/** What a script asks for at the start. `ZOOM` is in pixels to a cell. */
export type Playback = Partial<Record<'X' | 'Y' | 'ZOOM' | 'GPS' | 'STEP' | 'LOOP', number>>;

/** A command that could not be followed, and the reason as the end of a sentence about it. */
export interface Fault {
  readonly command: string;
  readonly why: string;
}

/** What a pattern's comments say. They stay the only copy, so all else in them stays as written. */
export interface ParsedNotes {
  /** The comments as one text, which the spans count in. */
  readonly text: string;
  /** The comments pass the limit, and the rest of them has not been read. */
  readonly isCut: boolean;
  readonly description: string;
  readonly script: string;
  readonly labels: readonly Label[];
  /** For each label, its words from `LABEL` to the string. */
  readonly sources: readonly { readonly block: Block; readonly tokens: readonly Token[] }[];
  readonly settings: Playback;
  readonly faults: readonly Fault[];
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;
/** No place on the plane has more digits. */
const MAX_NUMBER_LENGTH = 320;
/** It is never in a comment: the readers drop it. */
const GAP = '\ufeff';

/** A decimal or a fraction, or else NaN. */
function numberOf(word = ''): number {
  const parts = word.length > MAX_NUMBER_LENGTH ? [''] : word.split('/');
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return NaN;
  const value = Number(parts[0]) / Number(parts[1] ?? 1);
  return Number.isFinite(value) ? value : NaN;
}

/** A negative zoom is cells to a pixel. */
const zoomOf = (value: number): number => (value < 0 ? -1 / value : value);

function coordinateOf(word: string): [cell: bigint, fraction: number] {
  if (/^-?\d+$/.test(word)) return [BigInt(word), 0];
  const cell = Math.floor(numberOf(word));
  return [BigInt(cell), numberOf(word) - cell];
}

/** From `LABEL x y zoom "text"`, which may have `FIXED` before the text. */
function labelOf(words: readonly string[]): Label | null {
  const [across, down, zoom] = words.slice(1, 4).map(numberOf);
  const text = words[words.length - 1];
  if (!zoom || Number.isNaN(across + down) || !/^".*"$/s.test(text)) return null;
  const [x, dx] = coordinateOf(words[1]);
  const [y, dy] = coordinateOf(words[2]);
  return { x, y, dx, dy, zoom: zoomOf(zoom), text: unquoted(text) };
}

function whyUnseen(label: Label | null, labelsBefore: number): string {
  if (!label) return 'needs x, y, a zoom and a text in quotes';
  if (label.text.length > LIMITS.labelLength) return `has over ${LIMITS.labelLength} characters`;
  return labelsBefore < LIMITS.labels
    ? ''
    : `is past the limit of ${LIMITS.labels.toLocaleString('en')} labels`;
}

/** LifeViewer's own ranges, but for X and Y, which its grid limits. */
const RANGES: Record<string, readonly [least: number, most: number] | undefined> = {
  X: [-Infinity, Infinity],
  Y: [-Infinity, Infinity],
  ZOOM: [1 / 16, 64],
  GPS: [1, 60],
  STEP: [1, 64],
  LOOP: [1, Number.MAX_SAFE_INTEGER],
};

function commandsOf(
  blocks: readonly Block[],
): Pick<ParsedNotes, 'labels' | 'sources' | 'settings' | 'faults'> {
  const labels: Label[] = [];
  const sources: ParsedNotes['sources'][number][] = [];
  const settings: Playback = {};
  const faults: Fault[] = [];
  const fault = (words: readonly string[], why: string): void =>
    void faults.push({ command: words.join(' '), why });
  let isStart = true;
  for (const block of blocks) {
    const words = block.tokens.map(({ text }) => text);
    const keys = words.map((word) => word.toUpperCase().replace(/^Z$/, 'ZOOM'));
    if (!block.isClosed) fault(['[[', ...words], 'has no ]] to close it');
    keys.forEach((key, at) => {
      // After these, the same word is the name of something.
      if (/^(COLOU?R|LINEAR|BEZIER)$/.test(keys[at - 1])) return;
      const value = numberOf(words[at + 1]);
      const range = RANGES[key];
      if (key === 'LABEL') {
        const end = at + (keys[at + 4] === 'FIXED' ? 6 : 5);
        const label = labelOf(words.slice(at, end));
        const why = whyUnseen(label, labels.length);
        if (label && !why) {
          labels.push(label);
          sources.push({ block, tokens: block.tokens.slice(at, end) });
        } else fault(words.slice(at, end), why);
      } else if (key === 'POI' || (/^(T|PAUSE)$/.test(key) && value > 0)) {
        // From here on, the camera and the speed are those of a later waypoint.
        isStart = false;
      } else if (key === 'LOOP' && keys[at + 1] === 'OFF') {
        delete settings.LOOP;
      } else if (range && (isStart || key === 'LOOP')) {
        const setting = key === 'ZOOM' ? zoomOf(value) : key.length > 1 ? Math.trunc(value) : value;
        if (setting >= range[0] && setting <= range[1]) settings[key as keyof Playback] = setting;
        else
          fault(
            words.slice(at, at + 2),
            Number.isNaN(value) ? 'needs a number' : 'is out of range',
          );
      }
    });
  }
  return { labels, sources, settings, faults };
}

/** The text around the blocks, less the lines that held nothing else. */
function proseOf(text: string, blocks: readonly Block[]): string {
  const parts = [0, ...blocks.map(({ end }) => end)].map((from, at) =>
    text.slice(from, blocks[at]?.start),
  );
  const lines = parts.join(GAP).split('\n');
  const prose = lines.filter((line) => line.trim() || !line.includes(GAP)).join('\n');
  return unescapedProse(prose.replaceAll(GAP, '')).replace(/^\n+/, '').trimEnd();
}

function read(comments: readonly string[]): ParsedNotes {
  let length = -1;
  const over = comments.findIndex((line) => (length += line.length + 1) > LIMITS.notesLength);
  const text = (over < 0 ? comments : comments.slice(0, over)).join('\n');
  const blocks = blocksOf(text);
  const script = blocks.map(({ start, end }) => text.slice(start, end)).join('\n');
  return {
    text,
    isCut: over >= 0,
    description: proseOf(text, blocks),
    script,
    ...commandsOf(blocks),
  };
}

const known = new WeakMap<readonly string[], ParsedNotes>();

/** Never throws, whatever the comments hold. */
export function readNotes({ comments }: Pick<PatternInfo, 'comments'>): ParsedNotes {
  if (!known.has(comments)) known.set(comments, read(comments));
  return known.get(comments) as ParsedNotes;
}
