import { spellingOf } from '../../../life/rules/usual-names';

export interface Preset {
  readonly label: string;
  /** In canonical spelling. */
  readonly rule: string;
}

const named = (...labels: string[]): Preset[] =>
  labels.map((label) => ({ label, rule: spellingOf(label) ?? label }));

export const PRESETS: readonly { family: string; presets: readonly Preset[] }[] = [
  {
    family: 'Like Life',
    presets: named(
      ...['Life', 'LifeHistory', 'HighLife', 'Day & Night', 'Seeds', 'Maze', 'Replicator'],
      ...['Life without Death', 'Just Friends', 'Hexagonal Life'],
    ),
  },
  { family: 'Generations', presets: named('Brian’s Brain', 'Star Wars', 'Frogs', 'Fireworks') },
  {
    family: 'Larger than Life',
    presets: named('Bosco’s Rule', 'Bugsmovie', 'Majority', 'Waffle', 'Globe'),
  },
  {
    family: 'Machines',
    presets: [
      ...named('WireWorld'),
      { label: 'Langton’s ant', rule: 'Langtons-Ant' },
      ...named('JvN29', 'Nobili32', 'Hutton32'),
    ],
  },
  { family: 'One dimension (Wolfram)', presets: named('W30', 'W90', 'W110') },
];
