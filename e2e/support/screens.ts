import { expect } from '@playwright/test';
import type { Workbench } from './workbench';

export const MENUS = ['File', 'Edit', 'Simulation', 'Board', 'Patterns', 'View', 'Analyse', 'Help'];

const SUBMENUS: Record<string, string[] | undefined> = {
  File: ['Tabs'],
  Edit: ['Selection', 'Tool'],
  Simulation: ['Run options', 'Engine'],
  View: ['Zoom', 'Theme'],
};

const DIALOGS = {
  File: ['New', 'Recent boards', 'Save', 'Export', 'Share', 'Settings'],
  Simulation: ['Run for', 'Go to', 'Speed'],
  Board: ['Size', 'Edges', 'Random'],
  Analyse: ['Check my program'],
  Help: ['The rules', 'Keyboard shortcuts', 'Find a command', 'About'],
};

const PANELS = {
  File: ['Pattern info'],
  Board: ['Rule'],
  Patterns: ['Library'],
  Help: ['Lessons', 'Glossary'],
  Analyse: ['Identify', 'Census', 'Population chart', 'Search soups', 'Sweep'],
};

type Inspect = (name: string) => Promise<void>;

export async function forEachMenu(app: Workbench, inspect: Inspect): Promise<void> {
  const menus = app.page.getByRole('menu');
  for (const name of MENUS) {
    await app.openMenu(name);
    await expect(menus).toHaveCount(1);
    await inspect(name);
    for (const inner of SUBMENUS[name] ?? []) {
      await app.item(inner).press('ArrowRight');
      await expect(menus).toHaveCount(2);
      await inspect(inner);
      await app.page.keyboard.press('ArrowLeft');
      await expect(menus).toHaveCount(1);
    }
    await app.page.keyboard.press('Escape');
    await expect(menus).toHaveCount(0);
  }
}

export async function forEachDialog(app: Workbench, inspect: Inspect): Promise<void> {
  for (const [menu, items] of Object.entries(DIALOGS)) {
    for (const item of items) {
      await app.menu(menu, item);
      await expect(app.dialog).toBeVisible();
      await inspect(item);
      await app.page.keyboard.press('Escape');
      await expect(app.dialog).toHaveCount(0);
    }
  }
}

export async function forEachPanel(app: Workbench, inspect: Inspect): Promise<void> {
  for (const [menu, items] of Object.entries(PANELS)) {
    for (const name of items) {
      await app.menu(menu, name);
      const panel = app.page.getByRole('region', { name, exact: true });
      await expect(panel).toBeVisible();
      await expect(panel.getByRole('progressbar')).toHaveCount(0);
      await inspect(name);
      await app.button('Close panel').click();
    }
  }
}
