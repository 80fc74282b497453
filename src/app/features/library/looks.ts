import { formatCount } from '../../../life/common/integers';
import { posterOf, type Listing } from '../../../life/library/listing';
import { LIFE } from '../../../life/rules/life';
import { SHOWPIECES } from './showpieces';

const HUES: Record<NonNullable<Listing['category']>, number> = {
  spaceship: 185,
  gun: 335,
  puffer: 25,
  growth: 140,
  oscillator: 265,
  methuselah: 45,
  curiosity: 305,
  'other-rule': 90,
  'still-life': 210,
};

const GENERATIONS = 360;

export function previewOf(listing: Listing): {
  hue: number;
  poster: number;
  generations: number;
} {
  const { id, category, period = 1, speed } = listing;
  const poster = SHOWPIECES.get(id) ?? posterOf(listing);
  return {
    hue: HUES[category ?? (speed ? 'spaceship' : period > 1 ? 'oscillator' : 'still-life')],
    poster,
    generations: Math.max(GENERATIONS, poster),
  };
}

export interface Badge {
  readonly text: string;
  /** The same in full. */
  readonly meaning: string;
}

export function badgesOf({ period = 1, speed, lifespan, rule }: Listing): Badge[] {
  const badges: Badge[] = [];
  if (period > 1) badges.push({ text: `p${period}`, meaning: `Period ${period}` });
  if (speed) {
    const text = speed.replace(/ (orthogonal|oblique)/, '');
    badges.push({ text, meaning: `Speed ${speed}` });
  }
  if (lifespan) {
    const count = formatCount(lifespan);
    badges.push({ text: `lasts ${count}`, meaning: `Settles after ${count} generations` });
  }
  if (rule !== LIFE.name) badges.push({ text: rule, meaning: `Rule ${rule}` });
  return badges;
}
