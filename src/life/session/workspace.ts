import { EMPTY } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { makeEdges } from '../rules/edges';
import { LIFE } from '../rules/parse-rule';
import { AreaEdits } from './area-edits';
import { Board } from './board';
import { Editor } from './editor';
import type { Ghost } from './ghost';
import { Recorder } from './recorder';
import { Runner } from './runner';
import { Timeline } from './timeline';

const BLANK: Universe = {
  rule: LIFE,
  edges: makeEdges({ kind: 'torus', width: 100, height: 100 }),
  pattern: EMPTY,
  generation: 0n,
};

/** The parts of a session, wired together. Commands change them, and frames show them. */
export class Workspace {
  readonly board = new Board(BLANK);
  readonly timeline = new Timeline(BLANK);
  readonly recorder = new Recorder(this.board, this.timeline);
  readonly runner = new Runner(this.board, this.timeline, this.recorder);
  readonly editor = new Editor(this.board, this.timeline, this.recorder.log, (from) => {
    this.marked = null;
    this.runner.interrupted();
    this.recorder.changed(from);
  });
  readonly areas = new AreaEdits(this.board, this.editor);
  ghost: Ghost | null = null;
  marked: Universe | null = null;
  drawSerial = 0;
}
