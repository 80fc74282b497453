import { extname } from 'node:path';
import { PICTURE_FORMATS } from '../api/pictures';
import type { Format, PictureFormat } from '../api/types';
import { LifeError } from '../life/errors/life-error';
import { WRITABLE_FORMATS } from '../life/formats/write';

export type OutputFormat = Format | PictureFormat;

export const OUTPUT_FORMATS: readonly OutputFormat[] = [...WRITABLE_FORMATS, ...PICTURE_FORMATS];

export const isPicture = (format: OutputFormat): format is PictureFormat =>
  PICTURE_FORMATS.includes(format as PictureFormat);

const UNLIKE_THEIR_NAMES: Partial<Record<OutputFormat, string[]>> = {
  life106: ['.lif', '.life'],
  text: ['.txt'],
};

/** The usual one comes first. */
export const extensionsOf = (format: OutputFormat): string[] => [
  ...(UNLIKE_THEIR_NAMES[format] ?? []),
  `.${format}`,
];

export function formatOf(file: string): OutputFormat {
  const extension = extname(file).toLowerCase();
  const format = OUTPUT_FORMATS.find((each) => extensionsOf(each).includes(extension));
  if (format) return format;
  throw new LifeError('extension-unknown', { file });
}
