import { quote } from './life-error';

/** Errors of the command line. A `detail` comes from the system or from the parser of options. */
export const COMMAND_LINE_MESSAGES = {
  usage: (p: { detail: string }) => p.detail,
  'cannot-read': (p: { file: string; detail: string }) =>
    `Cannot read ${quote(p.file, 300)}: ${p.detail}.`,
  'cannot-write': (p: { file: string; detail: string }) =>
    `Cannot write ${quote(p.file, 300)}: ${p.detail}.`,
  'cannot-listen': (p: { host: string; port: number; detail: string }) =>
    `Cannot listen on ${quote(p.host)}, port ${p.port}: ${p.detail}.`,
  'extension-unknown': (p: { file: string }) =>
    `The extension of ${quote(p.file, 300)} names no format. Use .rle, .cells, .lif, .mc, .txt, .png, .svg or .gif, or add --to.`,
  'binary-to-terminal': (p: { format: string }) =>
    `A ${p.format.toUpperCase()} is not text, and would garble the terminal. Give --output, or redirect standard output.`,
  'batch-needs-names': () => 'Standard input has no name to give its result. Use --output for it.',
  'output-is-input': (p: { output: string }) =>
    `The result would replace ${quote(p.output, 300)}, which is an input. Give another --out-dir.`,
  'output-taken': (p: { output: string; other: string }) =>
    `The result would replace ${quote(p.output, 300)}, which was just made from ${quote(p.other, 300)}. Rename one of the two.`,
  'app-not-built': (p: { folder: string }) =>
    `There is no built app in ${quote(p.folder, 300)}. Run "npm run build".`,
};
