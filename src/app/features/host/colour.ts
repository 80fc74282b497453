import { channels, mix } from '../../../life/view/colours';

/** CIE lightness, from 0 to 100. Material's "tones" are these, and they alone decide contrast. */
function toneOf(colour: string): number {
  const [red, green, blue] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return luminance > 216 / 24389 ? 116 * Math.cbrt(luminance) - 16 : (luminance * 24389) / 27;
}

/** The colour with as much black or white as brings it to a tone. */
function atTone(colour: string, tone: number): string {
  const lightens = tone > toneOf(colour);
  const towards = lightens ? '#ffffff' : '#000000';
  let share = 0.5;
  for (let step = 0.25; step > 0.001; step /= 2)
    share += toneOf(mix(colour, towards, share)) < tone === lightens ? step : -step;
  return mix(colour, towards, share);
}

/** The same hue at its brightest, so that a dark colour does not turn grey as it is lightened. */
function brightest(colour: string): string {
  const most = Math.max(...channels(colour));
  return most === 0 ? colour : mix('#000000', colour, 255 / most);
}

/**
 * Material's colour roles for a host's colour, at the tones that Material gives them, so that any
 * colour is readable in light and in dark. One that is dark enough is used as it is in light.
 */
export function colourTokens(written: string): Record<string, string> {
  const colour = written.length === 4 ? written.replace(/\w/g, '$&$&') : written;
  const vivid = mix(brightest(colour), '#c0c0c0', 0.3);
  const muted = mix(brightest(colour), '#c0c0c0', 0.75);
  const onLight = toneOf(colour) <= 40 ? colour : atTone(colour, 40);
  const pair = (source: string, light: number, dark: number): string =>
    `light-dark(${atTone(source, light)}, ${atTone(source, dark)})`;
  return {
    primary: `light-dark(${onLight}, ${atTone(vivid, 80)})`,
    'on-primary': pair(vivid, 100, 20),
    'inverse-primary': `light-dark(${atTone(vivid, 80)}, ${onLight})`,
    'primary-container': pair(vivid, 90, 30),
    'on-primary-container': pair(vivid, 20, 90),
    secondary: pair(muted, 40, 80),
    'on-secondary': pair(muted, 100, 20),
    'secondary-container': pair(muted, 90, 30),
    'on-secondary-container': pair(muted, 20, 90),
  };
}
