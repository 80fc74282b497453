import type { Boundary } from '../boundary';
import type { Program } from '../program';
import type { CheckEdges, Suspect } from '../verdict';

/** A guess at what a program does wrong. */
export interface Theory {
  readonly program: Program;
  readonly suspect: Suspect;
  /** Of the theories in one family, only the first that fits is named. */
  readonly family: string;
  /** The edges that the program has, if they are right. */
  readonly edges?: CheckEdges;
}

/** A mistake in finding a cell's neighbours, which may go together with one in the step. */
export interface BoundaryMistake extends Pick<Theory, 'suspect' | 'family'> {
  readonly boundary: Boundary;
}

export const withSecond = (first: Suspect, second: Suspect): Suspect => ({
  ...first,
  title: `${first.title} ${second.title.replace(/^It /, 'It also ').replace(/^Its /, 'Also, its ')}`,
});
