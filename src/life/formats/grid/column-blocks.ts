/** MATLAB and Octave write "Columns 14 through 26", and R writes "[,14] [,15]". */
const HEADING = /^\s*(?:Columns? (\d+)(?: (?:through|to|and) \d+)?:?\s*$|\[,(\d+)\][\s\d,[\]]*$)/i;

/** Puts together a board that was too wide for the screen, and was printed in blocks of columns. */
export function joinColumnBlocks(lines: string[]): void {
  let first = { start: 0, height: 0 };
  for (let at = 0; at < lines.length; at++) {
    const heading = HEADING.exec(lines[at]);
    if (!heading) continue;
    let start = at + 1;
    while (lines[start]?.trim() === '') start++;
    let end = start;
    while (lines[end]?.trim() && !HEADING.test(lines[end]) && !/[a-z]{3}|=/i.test(lines[end]))
      end++;
    if (Number(heading[1] ?? heading[2]) === 1) {
      first = { start, height: end - start };
      lines[at] = 'Columns';
    } else if (end - start === first.height) {
      for (let y = 0; y < first.height; y++) lines[first.start + y] += ` ${lines[start + y]}`;
      lines.fill('', at, end);
    }
  }
}
