import { computed, effect, inject, Injectable } from '@angular/core';
import { THEMES, type Palette } from '../../../life/view/themes';
import { mediaMatches } from '../../ui/media';
import { Settings } from './settings';

/** The red, green and blue of a colour of the system's forced palette. */
function systemColour(name: string): number[] {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return channels.slice(0, 3).map(Number);
}

const toHex = (channels: number[]): string =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

/** The browser cannot recolour a canvas, so under forced colours we do it ourselves. */
function forcedPalette(): Palette {
  const [paper, ink, muted, accent] = ['Canvas', 'CanvasText', 'GrayText', 'Highlight'].map(
    systemColour,
  );
  const tint = (share: number): string =>
    toHex(paper.map((value, at) => value + (ink[at] - value) * share));
  return {
    dead: toHex(paper),
    alive: toHex(ink),
    outside: tint(0.3),
    grid: tint(0.3),
    dying: toHex(muted),
    accent: toHex(accent),
  };
}

/** Turns the chosen theme and the system's wishes into the colours of the page and the board. */
@Injectable({ providedIn: 'root' })
export class Appearance {
  private readonly themeId = inject(Settings).watch('theme');
  private readonly systemDark = mediaMatches('(prefers-color-scheme: dark)');
  private readonly forced = mediaMatches('(forced-colors: active)');

  readonly theme = computed(() => THEMES.find(({ id }) => id === this.themeId()) ?? THEMES[0]);
  readonly dark = computed(() => {
    const { light, dark } = this.theme();
    return light && dark ? this.systemDark() : !light;
  });
  readonly palette = computed(() => {
    if (!this.forced()) return this.theme()[this.dark() ? 'dark' : 'light'] as Palette;
    // The forced palette changes with the system, whatever the theme.
    this.systemDark();
    return forcedPalette();
  });

  constructor() {
    effect(() => (document.documentElement.style.colorScheme = this.dark() ? 'dark' : 'light'));
  }
}
