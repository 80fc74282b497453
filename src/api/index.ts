// All that `import 'life-workbench'` offers. In Node, `node/index.ts` adds threads to it.
export { Board } from './board';
export { LifeError } from './error';
export { search } from './search';
export type * from './types';
