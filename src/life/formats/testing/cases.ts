import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Case {
  file: string;
  refused?: true;
  mentions: string[];
  generations: number;
  population: string;
  width: number;
  height: number;
  /** A folder of rule files, and the number of cells in each state. */
  rules?: string;
  states?: Record<string, number>;
  /** For `check`: the fields of its verdict. */
  expect: object;
}

export const casePath = (file: string): string =>
  join(__dirname, '../../../../fixtures/cases', file);

export const casesIn = (folder: string): Case[] =>
  JSON.parse(readFileSync(casePath(join(folder, 'expected.json')), 'utf8'));

export const CASES = [...casesIn('.'), ...casesIn('typed')];
