import type { Menu } from './action';

export function analyseMenu(): Menu {
  return { label: 'Analyse', icon: 'analytics', groups: [] };
}
