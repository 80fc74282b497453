import type { Identification } from '../../../workers/protocol/analysis';

export const KIND_NAMES: Record<Identification['kind'], string> = {
  'still-life': 'Still life',
  oscillator: 'Oscillator',
  spaceship: 'Spaceship',
  dies: 'Dies out',
  unknown: 'Unknown',
};
