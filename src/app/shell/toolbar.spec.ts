import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { MatMenuHarness } from '@angular/material/menu/testing';
import { expose } from 'comlink';
import { success } from '../../life/errors/result';
import type { Command } from '../../workers/protocol/session-api';
import { Actions } from '../core/actions/actions';
import { Settings } from '../core/settings/settings';
import { WORKERS, type WorkerHandle } from '../core/workers/workers';
import { Toolbar } from './toolbar';

/** A worker that answers comlink's calls with `api`, on this thread. */
function fakeWorker(api: object): WorkerHandle {
  const end = (own: EventTarget, other: EventTarget) => ({
    addEventListener: own.addEventListener.bind(own),
    removeEventListener: own.removeEventListener.bind(own),
    postMessage: (data: unknown) => other.dispatchEvent(new MessageEvent('message', { data })),
    terminate: () => undefined,
  });
  const [page, worker] = [new EventTarget(), new EventTarget()];
  expose(api, end(worker, page));
  return end(page, worker);
}

describe('the toolbar', () => {
  let commands: Command[];
  let menus: (name?: string) => Promise<MatMenuHarness[]>;

  beforeEach(() => {
    commands = [];
    localStorage.clear();
    const life = {
      ping: () => null,
      execute: (command: Command) => commands.push(command) && success({}),
    };
    const workers = { life: () => fakeWorker(life), painter: () => fakeWorker({}) };
    TestBed.configureTestingModule({ providers: [{ provide: WORKERS, useValue: workers }] });
    const loader = TestbedHarnessEnvironment.loader(TestBed.createComponent(Toolbar));
    menus = (triggerText) => loader.getAllHarnesses(MatMenuHarness.with({ triggerText }));
  });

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

  it('sends commands to the worker through comlink', async () => {
    await (await menus('Simulation'))[0].clickItem({ text: /^Start/ });
    await (await menus('Patterns'))[0].clickItem({ text: /^Setup 2/ });
    expect(commands).toEqual([{ type: 'start' }, { type: 'setup', number: 2 }]);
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
    const all = actions.listings.map(({ action }) => action).filter(({ id }) => id !== 'pause');
    const names = all.flatMap((action) => [action.id, ...actions.keysOf(action)]);
    expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  });
});
