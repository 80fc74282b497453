import { TestBed } from '@angular/core/testing';
import { MatMenuHarness } from '@angular/material/menu/testing';
import { Actions } from '../core/actions/actions';
import { Settings } from '../core/settings/settings';
import { settled, usePage } from '../testing/page';

describe('the toolbar', () => {
  const page = usePage();
  const menus = (triggerText: string) =>
    page.loader.getAllHarnesses(MatMenuHarness.with({ triggerText }));

  it.each([
    ['File', 'New,Open,Save,Export,Share'],
    ['Edit', 'Undo,Redo,Cut,Copy,Paste,Clear'],
    ['Simulation', 'Start,Pause,Next,Back,Reset,Run for,Go to,Speed'],
    ['Board', 'Size,Edges,Rule,Random'],
    ['Patterns', 'Setup 1,Setup 2,Setup 3,Library'],
    ['View', 'Fit,Grid lines,Neighbour counts,Age,Theme'],
    ['Analyse', 'Identify,Census,Population chart,Check my program'],
    ['Help', 'The rules,Keyboard shortcuts,About'],
  ])('has a %s menu with the items that scripts rely on', async (name, words) => {
    const [menu] = await menus(name);
    await menu.open();
    const texts = await Promise.all((await menu.getItems()).map((item) => item.getText()));
    const matches = (word: string) => texts.filter((text) => text.startsWith(word)).length;
    expect(words.split(',').filter((word) => matches(word) !== 1)).toEqual([]);
  });

  it('keeps each menu short enough to take in at a glance', () => {
    const long = TestBed.inject(Actions)
      .menus()
      .filter(({ groups }) => groups.flat().length > 13 || groups.some(({ length }) => length > 6));
    expect(long.map(({ label }) => label)).toEqual([]);
  });

  it('sends commands to the worker through comlink', async () => {
    await (await menus('Patterns'))[0].clickItem({ text: /^Setup 3/ });
    await (await menus('Simulation'))[0].clickItem({ text: /^Next/ });
    const { generation, population } = await settled(page.board);
    expect([generation, population].map(Number)).toEqual([1, 56]);
  });

  it('offers Next and not Pause while paused', async () => {
    const [menu] = await menus('Simulation');
    await menu.open();
    const items = await menu.getItems({ text: /^(Pause|Next)/ });
    expect(await Promise.all(items.map((item) => item.isDisabled()))).toEqual([true, false]);
  });

  it('changes a setting from a submenu', async () => {
    await (await menus('View'))[0].clickItem({ text: 'Theme' }, { text: 'Tiles' });
    expect(TestBed.inject(Settings).get('theme')).toBe('tiles');
  });

  it.each([false, true])('gives no id or key to two actions, with Golly keys %s', (gollyKeys) => {
    TestBed.inject(Settings).change({ gollyKeys });
    const actions = TestBed.inject(Actions);
    // Start and Pause share their key, and are never enabled together.
    const all = actions
      .listings()
      .map(({ action }) => action)
      .filter(({ id }) => id !== 'pause');
    const names = all.flatMap((action) => [action.id, ...actions.keysOf(action)]);
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  });
});
