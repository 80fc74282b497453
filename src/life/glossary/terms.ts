/** A word of Life's vocabulary. Its example is a classic, by id, or else a pattern's text. */
export interface Term {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly meaning: string;
  readonly classic?: string;
  readonly pattern?: string;
}

/** In alphabetical order. */
export const TERMS: readonly Term[] = [
  {
    name: 'Agar',
    meaning:
      'A pattern that repeats across the whole plane, like wallpaper. The stripes that a spacefiller spreads are one.',
    classic: 'max',
  },
  {
    name: 'apgcode',
    meaning:
      "A short name that is worked out from an object's cells, and is the same for every phase and direction. The glider is xq4_153: xs starts a still life, xp an oscillator and xq a spaceship.",
  },
  {
    name: 'Ash',
    aliases: ['Debris'],
    meaning: 'The still lifes and oscillators that are left when a busy pattern has burnt out.',
    classic: 'pi-heptomino',
  },
  {
    name: 'Birth',
    meaning:
      'A dead cell coming alive. In Life that takes exactly three live neighbours, as in the gap of this corner.',
    pattern: '2o$o!',
  },
  {
    name: 'Bounding box',
    meaning: 'The smallest rectangle that holds all the live cells.',
  },
  {
    name: 'Breeder',
    meaning:
      'A pattern that builds guns or puffers, which then build in their turn, so that its population grows with the square of the time.',
    classic: 'breeder-1',
  },
  {
    name: 'Catalyst',
    meaning:
      'A still life that takes part in a reaction, changes its course, and ends up as it was. The blocks of this shuttle are two.',
    classic: 'queen-bee-shuttle',
  },
  {
    name: 'Cell',
    meaning: 'One square of the board. In Life it is either alive or dead.',
  },
  {
    name: 'Cellular automaton',
    aliases: ['CA'],
    meaning:
      'A grid of cells that all change at once, each by the same rule, which looks only at the cells nearby. Life is the best known, and this is another.',
    classic: 'rule-30',
  },
  {
    name: 'Census',
    meaning: 'A count of the objects on a board, sort by sort. Analyse, Census makes one.',
  },
  {
    name: 'Conduit',
    meaning:
      "A track of still lifes that moves an active shape from one place to another, and is then ready for the next. Four of them make this gun's loop.",
    classic: 'period-256-glider-gun',
  },
  {
    name: 'Cordership',
    meaning:
      'A spaceship made of switch engines that clear up after each other. It is named after Charles Corderman.',
    classic: 'two-engine-cordership',
  },
  {
    name: 'Eater',
    meaning: 'A still life that destroys what runs into it, and then heals.',
    pattern: 'bo$2bo$3o4$6b2o$6bobo$8bo$8b2o!',
  },
  {
    name: 'Envelope',
    meaning: 'All the cells that a pattern has ever made alive.',
  },
  {
    name: 'Flotilla',
    meaning: 'A spaceship made of smaller ones, some of which could not fly without the others.',
    classic: 'flotilla',
  },
  {
    name: 'Fuse',
    meaning: 'A line that is steady until one end is lit, and then burns along its length.',
    classic: 'harvester',
  },
  {
    name: 'Garden of Eden',
    aliases: ['Orphan'],
    meaning: 'A pattern that nothing turns into. It can appear only as generation 0.',
    classic: 'garden-of-eden',
  },
  {
    name: 'Generation',
    aliases: ['Tick'],
    meaning: 'One step of time, in which every cell takes its next state at once.',
    classic: 'blinker',
  },
  {
    name: 'Generations rule',
    meaning:
      'A rule in which a cell does not die at once, but fades through further states. A fading cell is not counted as a neighbour.',
    classic: 'brians-brain-oscillator',
  },
  {
    name: 'Glider',
    meaning:
      'The smallest spaceship: five cells that move one place diagonally in four generations.',
    classic: 'glider',
  },
  {
    name: 'Gun',
    meaning: 'A pattern that stays where it is, repeats, and sends out spaceships for ever.',
    classic: 'gosper-glider-gun',
  },
  {
    name: 'HashLife',
    meaning:
      'A way of running patterns that remembers what each square of the board became, and so can leap over billions of generations of a regular pattern.',
  },
  {
    name: 'Hassler',
    meaning:
      'An oscillator whose outer parts keep pushing an object in the middle back to where it began.',
    classic: 'bakers-dozen',
  },
  {
    name: 'Heat',
    meaning: 'How many cells are born or die in a generation, on average.',
  },
  {
    name: 'Herschel',
    meaning:
      'A shape of seven cells that often turns up, and that still lifes can steer. It carries the signal in many machines.',
    classic: 'herschel',
  },
  {
    name: 'Infinite growth',
    meaning:
      "A population that passes every bound. Conway offered a prize for showing that it can happen, and Gosper's gun won it.",
    classic: 'ten-cell-infinite-growth',
  },
  {
    name: 'Isotropic rule',
    aliases: ['Non-totalistic', 'Hensel notation'],
    meaning:
      'A rule that may depend on how the neighbours are arranged, but that treats all turned and mirrored arrangements alike. Letters after a count, as in B2a, pick the arrangements.',
  },
  {
    name: 'Knightship',
    aliases: ['Oblique spaceship'],
    meaning:
      'A spaceship that moves two cells one way for each cell that it moves the other, like a knight in chess.',
    classic: 'sir-robin',
  },
  {
    name: 'Larger than Life',
    aliases: ['LtL'],
    meaning: 'A family of rules that count the cells within a wider range than the nearest eight.',
    classic: 'bosco',
  },
  {
    name: 'Life-like rule',
    meaning:
      'A rule of two states that, like Life, only counts the eight neighbours, but with other numbers for birth and survival.',
    classic: 'highlife-bomber',
  },
  {
    name: 'Macrocell',
    meaning:
      'A file format that stores each distinct square of a pattern once, and so can hold vast, regular patterns. Its files end in .mc.',
  },
  {
    name: 'Methuselah',
    meaning: 'A small pattern that takes a very long time to settle.',
    classic: 'r-pentomino',
  },
  {
    name: 'Neighbourhood',
    aliases: ['Moore', 'von Neumann'],
    meaning:
      "The cells that decide a cell's next state. Life uses the eight that touch it, Moore's neighbourhood. Von Neumann's has only the four that share a side.",
  },
  {
    name: 'Oscillator',
    meaning:
      'A pattern that comes back to the same cells in the same place, after two or more generations.',
    classic: 'pulsar',
  },
  {
    name: 'Overpopulation',
    aliases: ['Overcrowding'],
    meaning:
      'The death of a cell that has four or more live neighbours, like those in the middle of this square.',
    pattern: '3o$3o$3o!',
  },
  {
    name: 'Period',
    meaning:
      'How many generations a pattern takes to repeat. It is written with a p, so this oscillator is p15.',
    classic: 'pentadecathlon',
  },
  {
    name: 'Phase',
    meaning: 'One of the shapes that a repeating pattern goes through.',
    classic: 'toad',
  },
  {
    name: 'Phoenix',
    meaning: 'A pattern that lives on although none of its cells ever survives a generation.',
    classic: 'phoenix-1',
  },
  {
    name: 'Polyomino',
    meaning:
      'A shape whose cells are all joined side to side. A pentomino has five cells, a hexomino six and a heptomino seven.',
    classic: 'b-heptomino',
  },
  {
    name: 'Population',
    meaning: 'The number of live cells.',
  },
  {
    name: 'Predecessor',
    aliases: ['Parent'],
    meaning:
      "A pattern that turns into a given one. Most patterns have many. This is one of the block's.",
    classic: 'cheshire-cat',
  },
  {
    name: 'Pseudo still life',
    meaning: 'Still lifes that lie next to each other, but would each be stable alone.',
    classic: 'bi-block',
  },
  {
    name: 'Puffer',
    meaning: 'A pattern that travels like a spaceship, and leaves a trail behind.',
    classic: 'blinker-puffer',
  },
  {
    name: 'Rake',
    meaning: 'A puffer whose trail is made of spaceships: a gun that flies.',
    classic: 'space-rake',
  },
  {
    name: 'Reflector',
    meaning: 'A pattern that changes the direction of a glider, and is unharmed by it.',
    classic: 'snark',
  },
  {
    name: 'Replicator',
    meaning: 'A pattern that makes copies of itself. This one is from the rule HighLife.',
    classic: 'highlife-replicator',
  },
  {
    name: 'RLE',
    aliases: ['Run-length encoding'],
    meaning:
      'The usual text for patterns: b is a dead cell, o a live one, $ ends a row, and a number repeats what follows. The glider is bo$2bo$3o!',
  },
  {
    name: 'Rotor',
    meaning: "The cells of an oscillator that change. The beacon's is the two in the middle.",
    classic: 'beacon',
  },
  {
    name: 'Rulestring',
    meaning:
      'A rule written as text. Life is B3/S23: birth with three neighbours, and survival with two or three.',
  },
  {
    name: 'Shuttle',
    meaning: 'An oscillator in which an active shape travels back and forth.',
    classic: 'twin-bees-shuttle',
  },
  {
    name: 'Soup',
    meaning: 'A random start. Running a great many soups is how rare objects are found.',
    pattern:
      '2ob2obo2b3o$bo2b4obo$3obo3b2obo$o2b2ob3o2bo$b3o2bob2o$2obob2o2b3o$o3b3obobo$b2obo2b4o$3o2b2obo2bo$bob3o3b3o!',
  },
  {
    name: 'Spacefiller',
    meaning: 'A pattern that grows in all directions and covers the plane with an agar.',
    classic: 'max',
  },
  {
    name: 'Spaceship',
    meaning: 'A pattern that comes back to the same shape in another place.',
    classic: 'lightweight-spaceship',
  },
  {
    name: 'Spark',
    meaning:
      'A few cells that a pattern throws off, and that die by themselves. They can nudge something else at no cost to their maker.',
    classic: 'middleweight-emulator',
  },
  {
    name: 'Speed of light',
    aliases: ['c'],
    meaning:
      'One cell a generation, written c: no effect in Life can travel faster. A speed is a fraction of it, so this ship, which takes seven generations for a cell, flies at c/7.',
    classic: 'loafer',
  },
  {
    name: 'Stator',
    meaning: 'The cells of an oscillator that are alive all the time. Here they form the frame.',
    classic: 'pinwheel',
  },
  {
    name: 'Still life',
    meaning: 'A pattern in which no cell is ever born and none dies, so it stays just as it is.',
    classic: 'beehive',
  },
  {
    name: 'Survival',
    meaning:
      'A live cell staying alive. In Life that takes two or three live neighbours, which each cell of a block has.',
    classic: 'block',
  },
  {
    name: 'Switch engine',
    meaning:
      'A small pattern that copies itself along a diagonal. Alone it is overtaken by its own exhaust, but a little help makes it a puffer.',
    classic: 'switch-engine',
  },
  {
    name: 'Synthesis',
    aliases: ['Glider synthesis'],
    meaning: 'A way of building an object by crashing gliders together. These two make a block.',
    pattern: '10bo$9bo$9b3o$bo$2bo$3o!',
  },
  {
    name: 'Tagalong',
    meaning: 'Something that cannot fly alone, but can follow a spaceship by living on its sparks.',
    classic: 'schick-engine',
  },
  {
    name: 'Torus',
    aliases: ['Wrapping edges'],
    meaning:
      'A board whose opposite edges are joined, so that what leaves on one side comes back on the other.',
  },
  {
    name: 'Underpopulation',
    aliases: ['Loneliness'],
    meaning:
      'The death of a cell that has fewer than two live neighbours, like those at the ends of this line.',
    pattern: 'o$bo$2bo$3bo$4bo$5bo$6bo!',
  },
  {
    name: 'Wickstretcher',
    meaning:
      'A pattern with one end fixed and one end flying, which draws out a repeating line between them.',
    classic: 'wickstretcher-1',
  },
];
