import { formatCount } from '../../../life/common/integers';
import { plural } from '../../../life/view/words';
import type { Identification, Pictured } from '../../../workers/protocol/analysis';

export const KIND_NAMES: Record<Identification['kind'] | Identification['start']['kind'], string> =
  {
    'still-life': 'Still life',
    oscillator: 'Oscillator',
    spaceship: 'Spaceship',
    gun: 'Gun',
    puffer: 'Puffer',
    rake: 'Rake',
    transient: 'Transient',
    dies: 'Dies out',
    unknown: 'Unknown',
  };

export const nameOfSort = ({ name, kind }: Pictured): string =>
  name ?? `Unnamed ${KIND_NAMES[kind].toLowerCase()}`;

export function describeSort({ kind, period, speed, population }: Pictured): string {
  const motion = kind === 'still-life' ? [] : [`period ${formatCount(period)}`, speed];
  return [KIND_NAMES[kind], ...motion, plural(population, 'cell')].filter(Boolean).join(', ');
}
