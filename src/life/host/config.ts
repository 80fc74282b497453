import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { LIMITS } from '../common/limits';
import { LifeError, messageOf, quote } from '../errors/life-error';

const CONFIG_LIMITS = { bytes: 64 * 1024, name: 60, path: 300, lessons: 100, rules: 200 };

/** U+FFFD stands where a file in another encoding had a letter. */
const UNREADABLE = '\\u0000-\\u001f\\ufffd';
/** A file's or a folder's name. It has nothing that would end an address, or lead out of the folder. */
const NAME = `[^./\\\\:?#${UNREADABLE}][^/\\\\:?#${UNREADABLE}]*`;

const NOT_A_NAME = `must be a text of 1 to ${CONFIG_LIMITS.name} characters on one line, saved as UTF-8`;
const NOT_A_COLOUR = 'must be a colour such as "#00695c"';

/** A JSON Schema's patterns have no flag for letter case. */
const inAnyCase = (text: string): string =>
  text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

function pathTo(...endings: string[]): v.GenericSchema<string> {
  const ending = endings.length > 0 ? `\\.(${endings.map(inAnyCase).join('|')})` : '';
  const kinds = endings.length > 0 ? ` to a .${endings.join(' or .')} file` : '';
  const fault = `must be a path${kinds} in this file’s folder or below it, with no \\ : ? # and no name that starts with a dot`;
  return v.pipe(
    v.string(fault),
    v.maxLength(CONFIG_LIMITS.path, `must have at most ${CONFIG_LIMITS.path} characters`),
    v.regex(new RegExp(`^(\\./)?(${NAME}/)*${NAME}${ending}$`), fault),
  );
}

const list = (path: v.GenericSchema<string>, most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(path, 'must be a list of paths in [ ]'),
    v.maxLength(most, `must list at most ${most} files`),
  );

const key = <Value>(
  schema: v.GenericSchema<Value>,
  description: string,
): v.OptionalSchema<v.GenericSchema<Value>, undefined> =>
  v.optional(v.pipe(schema, v.description(description)));

/** `public/config.schema.json` is this as a JSON Schema, and a test holds the two equal. */
export const ConfigSchema = v.strictObject({
  $schema: key(v.string('must be a text'), 'Where an editor finds this schema.'),
  name: key(
    v.pipe(
      v.string(NOT_A_NAME),
      v.maxLength(CONFIG_LIMITS.name, NOT_A_NAME),
      v.regex(new RegExp(`^ *[^\\s${UNREADABLE}][^${UNREADABLE}]*$`), NOT_A_NAME),
    ),
    'The name in the toolbar, in About and on the browser’s tab.',
  ),
  logo: key(
    pathTo('svg', 'png', 'jpg', 'jpeg', 'gif', 'webp'),
    'A picture beside the name.',
  ),
  colour: key(
    v.pipe(v.string(NOT_A_COLOUR), v.regex(/^#([0-9a-fA-F]{3}){1,2}$/, NOT_A_COLOUR)),
    'The colour of buttons, links and sliders.',
  ),
  start: key(pathTo(), 'The pattern file that a first visit shows.'),
  welcome: key(v.boolean('must be true or false'), 'Whether a first visit is welcomed.'),
  collections: key(
    list(pathTo('zip'), LIMITS.collections),
    'Zip archives of patterns, each a shelf in the library.',
  ),
  lessons: key(list(pathTo(), CONFIG_LIMITS.lessons), 'Lesson files, listed under Help, Lessons.'),
  rules: key(
    list(pathTo('rule'), CONFIG_LIMITS.rules),
    'Rule files, each named after its rule.',
  ),
});

export type Config = v.InferOutput<typeof ConfigSchema>;

/** Reads a host's `config.json`. A refusal names the key that is wrong. */
export function readConfig(bytes: Uint8Array): Config {
  checkConfigSize(bytes.length);
  const settings = parseJson(legacyHookDecode(bytes).trim() || '{}');
  if (settings?.constructor !== Object) throw unreadable('it must hold one object in { }');
  const result = v.safeParse(ConfigSchema, settings, { abortEarly: true });
  if (result.success) return result.output;
  const [{ type, path = [], message, input }] = result.issues;
  const name = path.map(({ key }, depth) => (depth ? `[${String(key)}]` : key)).join('');
  const keys = Object.keys(ConfigSchema.entries).slice(1).join(', ');
  const found = typeof input === 'string' ? `, not ${quote(input)}` : '';
  const detail = type === 'strict_object' ? `is no setting. There are: ${keys}` : message + found;
  throw new LifeError('config-key', { key: name, detail });
}

export function checkConfigSize(bytes: number): void {
  if (bytes > CONFIG_LIMITS.bytes)
    throw unreadable(`it is over the limit of ${CONFIG_LIMITS.bytes / 1024} KB`);
}

const unreadable = (detail: string): LifeError => new LifeError('config-unreadable', { detail });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(`it is not JSON (${messageOf(error)})`);
  }
}

export interface NamedFile {
  /** Such as `logo` or `rules[2]`. */
  readonly key: string;
  readonly path: string;
}

/** Every file that the settings name. */
export const filesOf = (config: Config): NamedFile[] =>
  (['logo', 'rules', 'start', 'collections', 'lessons'] as const).flatMap((key) => {
    const value = config[key] ?? [];
    return [value].flat().map((path, at) => ({
      key: Array.isArray(value) ? `${key}[${at}]` : key,
      path: path.replace(/^\.\//, ''),
    }));
  });
