import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatDialogHarness } from '@angular/material/dialog/testing';
import { MatFormFieldHarness } from '@angular/material/form-field/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { formatRulestring } from '../../life/rules/rulestring';
import { Actions } from '../core/actions/actions';
import { Dialogs } from '../core/dialogs';
import { settled, usePage } from '../testing/page';
import { until } from '../testing/workers';

const page = usePage();
const dialogs = () => page.loader.getAllHarnesses(MatDialogHarness);
const top = async () => (await dialogs()).at(-1)!;

async function open(id: string) {
  await TestBed.inject(Dialogs).prefetch();
  void TestBed.inject(Actions).get(id)!.run();
  return top();
}

async function field(floatingLabelText: string) {
  const frame = await (await top()).getHarness(MatFormFieldHarness.with({ floatingLabelText }));
  return (await frame.getControl(MatInputHarness))!;
}

async function press(text: string, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await (await field(label)).setValue(value);
  await (await (await top()).getHarness(MatButtonHarness.with({ text }))).click();
  return settled(page.board);
}

it('Size makes the plane a torus, also when nothing is typed', async () => {
  await open('size');
  expect(formatRulestring(await press('Apply'))).toBe('B3/S23:T100,100');
});

it('Size asks before it cuts cells off', async () => {
  await open('size');
  expect(Number((await press('Apply', { Width: '1' })).population)).toBe(5);
  await until(async () => (await dialogs()).length === 2);
  expect(await (await top()).getText()).toContain('3 live cells would be outside');
  expect(Number((await press('Cut and resize')).population)).toBe(2);
});

it.each([
  ['1/3', '33.3%'],
  [' 1 / 4', '25%'],
  ['12,5 %', '12.5%'],
])('Random takes %s as the density', async (typed, meant) => {
  await open('random');
  expect((await press('Fill', { 'Density in %': typed })).info.comments[0]).toContain(meant);
});

it.each(['4/3', '1/0', 'a third'])('Random refuses %s as the density', async (typed) => {
  const dialog = await open('random');
  await press('Fill', { 'Density in %': typed });
  expect(await dialog.getText()).toContain(`not "${typed}"`);
});

it('Go to shows the session’s refusal, and keeps what was typed', async () => {
  await page.board.execute({ type: 'open', source: '#CXRLE Gen=50\n3o!' });
  const dialog = await open('go-to');
  await press('Go', { Generation: '49' });
  expect(await dialog.getText()).toContain('starts at generation 50');
  expect(await (await field('Generation')).getValue()).toBe('49');
});

it('Save follows a board that is opened behind it', async () => {
  await open('save');
  await page.board.execute({ type: 'setup', number: 3 });
  await settled(page.board);
  expect(await (await field('File name')).getValue()).toBe('Pulsar');
});

it('Recent boards renames the open board', async () => {
  await page.board.execute({ type: 'setup', number: 3 });
  await settled(page.board);
  const dialog = await open('recent');
  await until(async () => (await dialog.getText()).includes('Pulsar'));
  await (
    await dialog.getHarness(MatButtonHarness.with({ selector: '[aria-label=Rename]' }))
  ).click();
  await press('Save', { Name: 'Mine' });
  await until(async () => (await dialog.getText()).includes('Mine'));
  expect((await settled(page.board)).info.name).toBe('Mine');
});

it.each([
  ['play', 'Start'],
  ['step', 'Next'],
  ['dark mode', 'Dark'],
  ['analyze', 'Identify'],
  ['stop', 'Pause'],
])('the palette puts first, for "%s", %s', async (query, label) => {
  if (label === 'Pause') await page.board.execute({ type: 'start' });
  await settled(page.board);
  await open('palette');
  const box = document.querySelector<HTMLInputElement>('[role=combobox]')!;
  box.value = query;
  box.dispatchEvent(new Event('input'));
  TestBed.tick();
  expect(document.querySelector('[role=option]')?.textContent?.trim()).toMatch(
    new RegExp(`^${label}`),
  );
});
