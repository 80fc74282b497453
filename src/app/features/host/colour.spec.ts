import { colourTokens } from './colour';

/** WCAG's relative luminance. */
function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: string, b: string): number {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

it.each(['#00695c', '#000', '#FFF', '#ff0', '#00f', '#808080', '#E91E63'])(
  'makes readable shades of %s, in light and in dark',
  (colour) => {
    const tokens = colourTokens(colour);
    const shades = (role: string) => tokens[role].match(/#[0-9a-f]{6}\b/gi)!;
    for (const [scheme, page] of ['#ffffff', '#121316'].entries()) {
      expect(contrast(shades('primary')[scheme], page)).toBeGreaterThanOrEqual(4.5);
      for (const role of ['primary', 'primary-container', 'secondary', 'secondary-container'])
        expect(contrast(shades(role)[scheme], shades(`on-${role}`)[scheme])).toBeGreaterThan(4.5);
    }
  },
);

it('keeps a colour that is dark enough as it is', () => {
  expect(colourTokens('#00695c')['primary']).toMatch(/^light-dark\(#00695c,/);
});
