import { plural } from '../view/words';
import type { Build } from './lesson';

export const GOAL_NAMES: Record<Build['goal'], string> = {
  'still-life': 'a still life',
  oscillator: 'an oscillator',
  spaceship: 'something that moves',
  'dies-out': 'something that dies out',
};

/** Such as "Build a still life, with 6 cells." */
export function describeBuild({ goal, cells, period }: Build): string {
  const demands = [cells && plural(cells, 'cell'), period && `period ${period}`].filter(Boolean);
  return `Build ${GOAL_NAMES[goal]}${demands.length ? `, with ${demands.join(' and ')}` : ''}.`;
}
