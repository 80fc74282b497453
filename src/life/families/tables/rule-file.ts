import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError } from '../../errors/life-error';
import { stage } from '../../formats/progress';
import { atLine, type Line, type Text } from '../../formats/text/text';
import { isRuleName } from '../../rules/parse-rule';
import type { TableRule } from '../../rules/rule';
import { mix } from '../../view/colours';
import type { SectionReader } from './fields';
import { TableReader } from './table-reader';
import { TreeReader } from './tree-reader';

const MAX_STATE_NAME = 60;
const RULES_KEPT = 4;

/** An autosave, an export and an analysis each read the board's rule again. By their text. */
const recent = new Map<string, TableRule>();

/** Reads and compiles the first rule in a text. A refusal names the line. */
export function* readRuleFile(text: Text): Task<TableRule> {
  if (text.length > LIMITS.ruleFileBytes) throw new LifeError('rule-file-too-large');
  const sections = yield* stage(splitSections(text), 0, 0.1);
  const [title] = sections.get('@RULE') ?? [];
  const name = title?.text.split(/\s+/)[1] ?? '';
  if (!isRuleName(name)) atLine(title ?? { number: 1 }, refuseName);
  const file = `${[...sections.values()].flatMap((lines) => lines.map((line) => line.text)).join('\n')}\n`;
  const known = recent.get(file);
  if (known) return known;

  const [heading, ...lines] = [...sections].find(([key]) => /^@(TABLE|TREE)$/.test(key))?.[1] ?? [];
  if (!heading) throw new LifeError('rule-file-empty');
  const reader: SectionReader = /^@TABLE/i.test(heading.text)
    ? new TableReader()
    : new TreeReader();
  for (const [at, line] of lines.entries()) {
    const content = line.text.split('#', 1)[0].trim();
    const work = content ? atLine(line, () => reader.read(content)) : undefined;
    while (work && !atLine(line, () => work.next()).done) yield 0.1 + (0.3 * at) / lines.length;
    if (at % 256 === 0) yield;
  }
  const definition = yield* stage(reader.finish(), 0.4, 1);
  const rule: TableRule = {
    kind: 'table',
    name,
    id: `${name} ${bytesToHex(sha256(utf8ToBytes(file)))}`,
    range: 1,
    ...definition,
    colours: readColours(sections.get('@COLORS') ?? [], definition.states),
    stateNames: readNames(sections.get('@NAMES') ?? [], definition.states),
    file,
  };
  if (recent.size === RULES_KEPT) recent.delete([...recent.keys()][0]);
  recent.set(file, rule);
  return rule;
}

function refuseName(): never {
  throw new LifeError('rule-file-name');
}

/** The first section of each name, with its heading. Icons are not shown, and would swell a link. */
function* splitSections(text: Text): Task<Map<string, Line[]>> {
  const sections = new Map<string, Line[]>();
  let lines: Line[] | undefined;
  yield* text.eachLine((line) => {
    const heading = /^@[A-Z]+(?!\S)/i.exec(line.text)?.[0].toUpperCase();
    if (heading === '@RULE' && sections.has(heading)) return 'stop';
    if (heading) {
      lines = sections.has(heading) || heading === '@ICONS' ? undefined : [];
      if (lines) sections.set(heading, lines);
    }
    lines?.push(line);
    return undefined;
  });
  return sections;
}

const hexOf = (channels: readonly number[]): string =>
  `#${channels.map((value) => Math.min(255, value).toString(16).padStart(2, '0')).join('')}`;

/** Four numbers are a state and its colour, and six a gradient over all states but 0. */
function readColours(lines: readonly Line[], states: number): (string | undefined)[] {
  const colours = Array<string | undefined>(states).fill(undefined);
  for (const { text } of lines) {
    const numbers = /^[\d\s,]*/.exec(text)?.[0].match(/\d+/g)?.map(Number) ?? [];
    if (numbers.length >= 6) {
      const [from, to] = [0, 3].map((at) => hexOf(numbers.slice(at, at + 3)));
      for (let state = 1; state < states; state++) {
        colours[state] = mix(from, to, (state - 1) / Math.max(1, states - 2));
      }
    } else if (numbers.length >= 4 && numbers[0] < states) {
      colours[numbers[0]] = hexOf(numbers.slice(1, 4));
    }
  }
  return colours;
}

function readNames(lines: readonly Line[], states: number): (string | undefined)[] {
  const names = Array<string | undefined>(states).fill(undefined);
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)[\s:,]+(.+)/.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = name.slice(0, MAX_STATE_NAME);
  }
  return names;
}
