/** Letters of RLE that are no part of a word. They may go on in the next line. */
const RUNS = /(?<![\p{L}\d$])\d{0,20}[bo$][\dbo$]*(?:\n[\dbo$]+)*!?/gu;

/** The RLE body that stands in a sentence, and the lines without it, if there is just one. */
export function findBodyInProse(
  lines: readonly string[],
): { body: string; skipped: string[] } | undefined {
  const text = lines.join('\n');
  for (const { 0: body, index } of text.matchAll(RUNS)) {
    if (!body.endsWith('!') || !body.includes('$') || !body.includes('o')) continue;
    const rest =
      text.slice(0, index) + body.replace(/[^\n]/g, '') + text.slice(index + body.length);
    // Another "$" belongs to a second pattern, or to a part of this one that a slip has cut off.
    return /[bo]\d*\$|\$\d*[bo]/.test(rest) ? undefined : { body, skipped: rest.split('\n') };
  }
  return undefined;
}
