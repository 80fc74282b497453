import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { paletteUnder } from '../view/colours';
import type { ExportRenderer } from './export-renderer';
import { escapeXml, SvgContext } from './svg-context';

export function* svg(renderer: ExportRenderer): Task<Blob> {
  const { view, palette } = renderer.look;
  yield;
  const context = new SvgContext(paletteUnder(renderer.ruleAndEdges.rule, palette).dead);
  renderer.paint(context);
  const title = `${renderer.info.name || 'Pattern'}, generation ${formatCount(renderer.engine.generation)}`;
  const size = `width="${view.width}" height="${view.height}" viewBox="0 0 ${view.width} ${view.height}"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" shape-rendering="crispEdges">`,
    `<title>${escapeXml(title)}</title>`,
    context.markup(),
    '</svg>\n',
  ];
  return new Blob([lines.join('\n')], { type: 'image/svg+xml' });
}
