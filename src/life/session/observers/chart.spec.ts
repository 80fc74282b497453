import { drawn } from '../../patterns/testing/cells';
import { NO_INFO } from '../../patterns/universe';
import { parseRulestring } from '../../rules/rulestring';
import { Workspace } from '../workspace';

it('counts the births and deaths of a step that a frame interrupts', () => {
  const { board, editor, recorder } = new Workspace();
  recorder.charting = true;
  editor.replace(
    { ...parseRulestring('B3/S23'), pattern: drawn(['xxx']), generation: 0n },
    NO_INFO,
  );
  const stop = recorder.nextStop(1n, 1n, false);
  recorder.sample();
  while (!board.advance(stop, 4));
  recorder.arrived(false);
  const { generation, births, deaths } = recorder.log.samples.at(-1)!;
  expect([generation, births, deaths].map(String)).toEqual(['1', '2', '2']);
});
