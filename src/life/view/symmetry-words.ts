import type { SymmetryName } from '../search/symmetries';

const MEANINGS: Record<SymmetryName, string> = {
  C1: 'none',
  C2_1: 'half turn about a cell',
  C2_2: 'half turn about an edge',
  C2_4: 'half turn about a corner',
  C4_1: 'quarter turn about a cell',
  C4_4: 'quarter turn about a corner',
  'D2_+1': 'mirror through a row',
  'D2_+2': 'mirror between rows',
  D2_x: 'diagonal mirror',
  'D4_+1': 'two mirrors through a cell',
  'D4_+2': 'two mirrors through an edge',
  'D4_+4': 'two mirrors through a corner',
  D4_x1: 'both diagonals through a cell',
  D4_x4: 'both diagonals through a corner',
  D8_1: 'four mirrors through a cell',
  D8_4: 'four mirrors through a corner',
};

/** Catagolue's name for each symmetry, with what it means. */
export const SYMMETRY_OPTIONS = Object.entries(MEANINGS).map(([name, meaning]) => ({
  value: name as SymmetryName,
  label: `${name}: ${meaning}`,
}));
