/** Rules that people know by name, with their canonical spellings. */
const USUAL_NAMES: Readonly<Record<string, string>> = {
  Life: 'B3/S23',
  HighLife: 'B36/S23',
  'Day & Night': 'B3678/S34678',
  Seeds: 'B2/S',
  Maze: 'B3/S12345',
  Mazectric: 'B3/S1234',
  Replicator: 'B1357/S1357',
  Fredkin: 'B1357/S02468',
  'Life without Death': 'B3/S012345678',
  '34 Life': 'B34/S34',
  '2x2': 'B36/S125',
  Morley: 'B368/S245',
  Move: 'B368/S245',
  Diamoeba: 'B35678/S5678',
  Anneal: 'B4678/S35678',
  Coral: 'B3/S45678',
  DryLife: 'B37/S23',
  EightLife: 'B3/S238',
  'Pedestrian Life': 'B38/S23',
  'Live Free or Die': 'B2/S0',
  Serviettes: 'B234/S',
  Gnarl: 'B1/S1',
  'Just Friends': 'B2-a/S12',
  tlife: 'B3/S2-i34q',
  'Hexagonal Life': 'B2/S34H',
  'Brian’s Brain': '/2/3',
  'Star Wars': '345/2/4',
  Frogs: '12/34/3',
  Fireworks: '2/13/21',
  'Bosco’s Rule': 'R5,C0,M1,S34..58,B34..45,NM',
  Bosco: 'R5,C0,M1,S34..58,B34..45,NM',
  Bugs: 'R5,C0,M1,S34..58,B34..45,NM',
  Bugsmovie: 'R10,C0,M1,S123..212,B123..170,NM',
  Globe: 'R8,C0,M0,S163..223,B74..252,NM',
  Majority: 'R4,C0,M1,S41..81,B41..81,NM',
  Waffle: 'R7,C0,M1,S100..200,B75..170,NM',
};

/** The first name that a rule is known by, if any. */
export const usualNameOf = (spelling: string): string | undefined =>
  Object.keys(USUAL_NAMES).find((name) => USUAL_NAMES[name] === spelling);

/** A name without its case, spaces and punctuation, since people write those in many ways. */
export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace('&', 'and')
    .replace(/[\s'’_-]/g, '');

export function spellingOf(name: string): string | undefined {
  const plain = plainName(name).replace(/^conways?(gameof)?(life)?$|^gameoflife$/, 'life');
  return Object.entries(USUAL_NAMES).find(([usual]) => plainName(usual) === plain)?.[1];
}
