import { EMPTY_FIELD, groupBy } from './grid';

const SEPARATORS = ['\t', ',', ';'];

/**
 * In a table that marks only its live cells, such as "x,,x", an empty field is a dead cell. In one
 * that has a symbol for dead cells, it is nothing.
 */
export function fillEmptyFields(lines: string[]): void {
  for (const separator of SEPARATORS) {
    const lettered = lines.flatMap((line, at) => {
      if (!line.includes(separator)) return [];
      const fields = line.split(separator).map((field) => field.replace(/["\s]/g, ''));
      return fields.every((field) => field.length < 3 && [...field].length < 2)
        ? { at, fields }
        : [];
    });
    const headings = new Set(lettered.filter((_, at) => isHeading(lettered, at)));
    const table = lettered.filter((row) => !headings.has(row));
    const marks = new Set(table.flatMap(({ fields }) => fields.filter(Boolean)));
    const hasGap = table.some(
      ({ fields }) => fields.some(Boolean) && fields.slice(0, -1).includes(''),
    );
    if (marks.size !== 1 || !hasGap || /[0.\]})]/.test([...marks][0])) continue;
    // Where the separators at the line ends are lost, the rows are like those with spaces for dead.
    const isRagged = groupBy(table, ({ fields }) => fields.length).length > 1;
    for (const { at, fields } of table) {
      lines[at] = fields.map((field) => field || (isRagged ? ' ' : EMPTY_FIELD)).join('');
    }
    for (const { at } of headings) lines[at] = 'Columns';
    return;
  }
}

/** A table's first line names the columns if no two of its fields are alike, as in "A,B,C". */
function isHeading(rows: readonly { at: number; fields: string[] }[], index: number): boolean {
  const { at, fields } = rows[index];
  const names = fields.filter(Boolean);
  return rows[index - 1]?.at !== at - 1 && names.length > 1 && new Set(names).size === names.length;
}
