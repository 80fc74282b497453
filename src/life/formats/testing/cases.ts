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
}

export const casePath = (file: string): string =>
  join(__dirname, '../../../../fixtures/cases', file);

export const CASES: Case[] = JSON.parse(readFileSync(casePath('expected.json'), 'utf8'));
