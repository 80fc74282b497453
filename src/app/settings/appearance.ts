import { computed, effect, inject, Injectable } from '@angular/core';
import { THEMES, type Palette } from '../../workers/protocol/themes';
import { mediaMatches } from '../ui/media';
import { Settings } from './settings';

/** A colour of the system's forced palette, as `#rrggbb`. */
function systemColour(name: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((value) => Number(value).toString(16).padStart(2, '0'))
    .join('')}`;
}

/** The browser cannot recolour a canvas, so under forced colours we do it ourselves. */
function forcedPalette(): Palette {
  const [dead, alive, muted, accent] = ['Canvas', 'CanvasText', 'GrayText', 'Highlight'].map(
    systemColour,
  );
  return { dead, alive, accent, outside: muted, grid: muted, dying: muted };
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
    const palette = this.theme()[this.dark() ? 'dark' : 'light'] as Palette;
    return this.forced() ? forcedPalette() : palette;
  });

  constructor() {
    effect(() => (document.documentElement.style.colorScheme = this.dark() ? 'dark' : 'light'));
  }
}
