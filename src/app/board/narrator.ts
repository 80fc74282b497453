import { ChangeDetectionStrategy, Component, effect, inject, signal } from '@angular/core';
import { shortCount } from '../../life/common/integers';
import type { Status } from '../../workers/protocol/session-api';
import { Editing } from './editing';
import { Simulation } from './simulation';
import { describePlace, plural } from '../../life/view/words';
import { Pointing } from './pointing';

function describeCell({ inspection, edges }: Status): string {
  if (!inspection) return '';
  const { cell, stateName, liveNeighbours } = inspection;
  const count = liveNeighbours === null ? '' : `, ${plural(liveNeighbours, 'live neighbour')}`;
  return `Cell ${describePlace(cell, edges)}: ${stateName.toLowerCase()}${count}.`;
}

/** Tells a screen reader what changed. While the board runs, it speaks only of what the person does. */
@Component({
  selector: 'lw-narrator',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'cdk-visually-hidden', role: 'status', 'data-testid': 'narration' },
  template: '{{ speech() }}',
})
export class Narrator {
  protected readonly speech = signal('');

  constructor() {
    const simulation = inject(Simulation);
    const pointing = inject(Pointing);
    const editing = inject(Editing);
    const said: Record<string, string> = { tool: `Tool: ${editing.tool()}.` };
    effect(() => {
      const status = simulation.status();
      if (!status) return;
      const paused = simulation.paused();
      const selection = editing.selection();
      const cell = pointing.byKeyboard() ? describeCell(status) : '';
      const place = `${status.inspection?.cell.x},${status.inspection?.cell.y}`;
      const topics = {
        run: paused
          ? `Generation ${shortCount(status.generation)}, population ${shortCount(status.population)}.`
          : 'Running.',
        cell: paused || place !== said['place'] ? cell : said['cell'],
        tool: `Tool: ${editing.tool()}.`,
        selection: selection
          ? `Selected ${selection.width} by ${selection.height} at ${describePlace(selection, status.edges)}.`
          : '',
        paste: status.hasGhost ? 'Pasting. Arrow keys move, Enter places, Escape cancels.' : '',
      };
      // The cursor's cell comes a frame after the selection that it drew, and must not cut that off.
      if (topics.cell && topics.cell !== said['cell']) delete said['selection'];
      const news = Object.entries(topics).filter(([topic, text]) => text && text !== said[topic]);
      Object.assign(said, topics, { place });
      if (news.length > 0) this.speech.set(news.map(([, text]) => text).join(' '));
    });
  }
}
