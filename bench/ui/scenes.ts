import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from '../../scripts/project.mjs';
import { MEGABYTE } from '../../src/life/common/limits';
import { soupFile } from '../measure';
import type { Bench } from '../section';
import type { App } from './app';
import { installPainterProbe } from './probe';

export interface Stage extends Bench {
  open(settings?: object, probed?: boolean): Promise<App>;
}

const FULL_SPEED = { speed: { stepsPerSecond: null, exponent: 0 } };
const TORUS = 'B3/S23:T4096,4096';
const CLICKS = 60;
/** The soup speeds up as it settles, so the page and the command line run the same generations. */
const GENERATIONS = 3000;

const percentile95 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];

async function firstLoad({ open, report }: Stage): Promise<void> {
  const app = await open();
  const sentBytes = (address: string): Promise<number> =>
    new Promise((resolve, reject) => {
      let bytes = 0;
      get(address, { headers: { 'accept-encoding': 'br, gzip' } }, (response) =>
        response.on('data', (chunk) => (bytes += chunk.length)).on('end', () => resolve(bytes)),
      ).on('error', reject);
    });
  const sizes = await Promise.all([...app.scripts].map(sentBytes));
  report.figure(
    `${sizes.length} scripts as served, workers included`,
    sizes.reduce((a, b) => a + b) / 1000,
    ' KB',
    { atMost: 250 },
  );
  await app.close();
}

/** Clicks, pans, zooms and sends commands for some ten seconds, while the engine is busy. */
async function measureResponse(
  { report }: Stage,
  app: App,
  interject: () => Promise<void>,
): Promise<void> {
  const { page } = app;
  const painter = await app.painter();
  await painter.evaluate(installPainterProbe);
  await page.evaluate(() => Object.values(samples).forEach((list) => (list.length = 0)));
  for (let click = 0; click < CLICKS; click++) {
    await page.mouse.click(700 + ((click * 37) % 500), 250 + ((click * 53) % 500), { delay: 30 });
    await sleep(140);
    if (click % 10 === 4) await page.keyboard.press(click < CLICKS / 2 ? ']' : '[');
    if (click % 10 === 9) await interject();
  }
  await sleep(500);
  if (!(await app.isBusy())) report.fault('The engine was not busy to the end.');
  await page.keyboard.press('Space');
  await sleep(500);
  const { longTasks, pressedAt, heard, commands, frames } = await page.evaluate(() => samples);
  const painted = (await painter.evaluate(() => paintedAt)).map((time, at) => time - pressedAt[at]);
  if (painted.length !== CLICKS)
    report.fault(`${painted.length} of ${CLICKS} clicks were painted.`);
  report.figure('tasks over 50 ms on the page', longTasks.length, '', { atMost: 0 });
  report.figure('pointer down to painted, 95th percentile', percentile95(painted), ' ms', {
    atMost: 17,
  });
  report.note(`    to the page's own next frame after that: ${percentile95(heard).toFixed(1)} ms`);
  report.figure('command carried out, 95th percentile', percentile95(commands), ' ms', {
    atMost: 33,
  });
  report.figure('frame asked for to received, 95th percentile', percentile95(frames), ' ms', {
    atMost: 50,
  });
  report.note(
    `    ${commands.length} commands, the slowest ${Math.max(...commands).toFixed(0)} ms`,
  );
}

function commandLineRate(file: string): number {
  const seconds = (generations: number): number => {
    const start = performance.now();
    execFileSync(process.execPath, [
      CLI,
      'run',
      file,
      '--generations',
      String(generations),
      '--json',
    ]);
    return (performance.now() - start) / 1000;
  };
  return GENERATIONS / (seconds(GENERATIONS) - seconds(0));
}

async function runningSoup(stage: Stage): Promise<void> {
  const file = soupFile(stage, 4096, TORUS);
  const app = await stage.open(FULL_SPEED);
  await app.load(file);
  let [inPage, inTerminal] = [0, 0];
  for (let round = 0; round < stage.rounds; round++) {
    inTerminal = Math.max(inTerminal, commandLineRate(file));
    inPage = Math.max(inPage, await rateOnce(app));
  }
  reportRates(stage, inPage, inTerminal);
  await measureWhileRunning(stage, app);
  await app.close();
}

/** Leaves the board as it found it. */
async function rateOnce(app: App): Promise<number> {
  const rate = await app.rateOver(GENERATIONS);
  await app.page.keyboard.press('Space');
  await app.page.keyboard.press('r');
  await sleep(2000);
  return rate;
}

function reportRates(stage: Stage, inPage: number, inTerminal: number): void {
  stage.report.figure(
    'speed while drawing frames, against the command line',
    (100 * inPage) / inTerminal,
    '%',
    { atLeast: 70 },
  );
  stage.report.note(`    ${inPage.toFixed(0)} and ${inTerminal.toFixed(0)} generations a second`);
}

async function measureWhileRunning(stage: Stage, app: App): Promise<void> {
  const { keyboard } = app.page;
  await keyboard.press('Space');
  await measureResponse(stage, app, async () => {
    await keyboard.press('Space');
    await keyboard.press('Space');
  });
}

/** The command line is timed first, since the tabs in the background would slow it down. */
async function fourTabs(stage: Stage): Promise<void> {
  const { report } = stage;
  const file = soupFile(stage, 4096, TORUS);
  const inTerminal = Math.max(...Array.from({ length: stage.rounds }, () => commandLineRate(file)));
  const app = await stage.open(FULL_SPEED);
  const { keyboard } = app.page;
  await app.load(file);
  await app.runInTabs(4);
  let inPage = 0;
  for (let round = 0; round < stage.rounds; round++) {
    inPage = Math.max(inPage, await rateOnce(app));
  }
  reportRates(stage, inPage, inTerminal);
  await measureWhileRunning(stage, app);
  if ((await app.runningBehind()) !== 3) report.fault('A tab in the background stopped.');
  await keyboard.press('o');
  await sleep(500);
  const reached = await app.page.$eval('[data-testid=generation]', (count) => count.textContent);
  report.note(`    a tab in the background got to generation ${reached}`);
  await app.close();
}

/** Under Life a soup settles and the jump ends in seconds. Under this rule it boils for ever. */
const longJump =
  (tabs: number) =>
  async (stage: Stage): Promise<void> => {
    const app = await stage.open({ ...FULL_SPEED, engine: 'hashlife' });
    if (tabs > 1) await app.load(soupFile(stage, 4096, TORUS));
    await app.runInTabs(tabs);
    await app.load(soupFile(stage, 2048, 'B34/S34'));
    await app.goTo('10^12');
    await sleep(10_000);
    const { mouse } = app.page;
    await measureResponse(stage, app, async () => {
      await mouse.down({ button: 'right' });
      await mouse.move(960, 500, { steps: 5 });
      await mouse.up({ button: 'right' });
    });
    if ((await app.runningBehind()) !== tabs - 1)
      stage.report.fault('A tab in the background stopped.');
    await app.close();
  };

/** A cell takes the parity of its four neighbours, so a soup stays busy. */
const PARITY = `@RULE Parity
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
0,1,0,0,0,1
0,1,1,1,0,1
1,0,0,0,0,0
1,1,1,0,0,0
1,1,1,1,1,0
`;

/** A soup on a torus under any rule. A rule file goes after the cells, as Save writes it. */
const underRule =
  (side: number, rule: string, ruleFile = '') =>
  async (stage: Stage): Promise<void> => {
    const soup = readFileSync(soupFile(stage, side, `B3/S23:T${side},${side}`), 'utf8');
    const file = join(stage.scratch, 'family.rle');
    writeFileSync(file, soup.replace('B3/S23', rule) + ruleFile);
    const app = await stage.open(FULL_SPEED);
    await app.load(file);
    await measureWhileRunning(stage, app);
    await app.close();
  };

async function duringSearch(stage: Stage): Promise<void> {
  const app = await stage.open(FULL_SPEED);
  const { page } = app;
  await app.load(soupFile(stage, 1024, 'B34/S34:T1024,1024'));
  await app.choose('Analyse', 'Search soups');
  // The form starts with the board's rule, whose soups explode.
  await page.locator('::-p-aria(Rule[role="textbox"])').fill('B3/S23');
  await page.locator('::-p-aria(Start search[role="button"])').click();
  await page.waitForSelector('[data-testid=soups]:not([data-value="0"])');
  // This gives the keys back to the board.
  await page.mouse.click(700, 500);
  await measureWhileRunning(stage, app);
  if (!(await page.$('::-p-aria(Pause search[role="button"])')))
    stage.report.fault('The search stopped.');
  await app.close();
}

/** The timeline fills its budget early on. After that the memory may swing, but must not climb. */
const soak =
  (side: number, rulestring: string, atMost?: number, tabs = 1) =>
  async (stage: Stage): Promise<void> => {
    const app = await stage.open(FULL_SPEED, false);
    await app.load(soupFile(stage, side, rulestring));
    await app.runInTabs(tabs);
    await app.page.keyboard.press('Space');
    const minutes: number[] = [];
    while (minutes.length < 10) {
      await sleep(60_000);
      minutes.push((await app.tabBytes()) / MEGABYTE);
    }
    if (!(await app.isBusy())) stage.report.fault('The run stopped.');
    const { report } = stage;
    report.figure('memory at minute 10, against minute 1', minutes[9] / minutes[0], '×', {
      atMost: 1.2,
    });
    report.figure('the most memory', Math.max(...minutes), ' MB', atMost ? { atMost } : undefined);
    report.note(`    each minute: ${minutes.map((size) => size.toFixed(0)).join(', ')} MB`);
    await app.close();
  };

export const SCENES: Record<string, (stage: Stage) => Promise<void>> = {
  'First load': firstLoad,
  'A running soup(4096) torus': runningSoup,
  'Four tabs, each running that torus': fourTabs,
  'A long HashLife jump on soup(2048)': longJump(1),
  'That jump, while three other tabs run the torus': longJump(4),
  'Clicks under Larger than Life, on a soup(1024) torus': underRule(
    1024,
    'R5,C0,M1,S34..58,B34..45,NM',
  ),
  'Clicks under a rule table, on a soup(1000) torus': underRule(1000, 'Parity', PARITY),
  'Clicks under LifeHistory, on a soup(2048) torus': underRule(2048, 'LifeHistory'),
  'Clicks during a soup search, on a running soup(1024) torus': duringSearch,
  'A soak of ten minutes on the soup(4096) torus': soak(4096, TORUS),
  'A soak of ten minutes on the plane': soak(316, 'B3/S23', 500),
  'A soak of ten minutes on the plane, in 4 tabs': soak(316, 'B3/S23', 500, 4),
};
