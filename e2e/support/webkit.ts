import { test as base, expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram, findWebKitDriver } from '../../scripts/browser.mjs';
import { needProgram } from './hosts';

/** WebDriver's codes for the keys that have no character. */
const KEYS: Record<string, string> = { Control: '\uE009', Enter: '\uE007' };
/** The property under which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const OFTEN = { intervals: [25, 50, 100] };

/** Like `expect.poll`, with short intervals. */
export const poll = <Value>(read: () => Promise<Value> | Value, message?: string) =>
  expect.poll(read, { ...OFTEN, message });

/** WebKitGTK's MiniBrowser, driven over WebDriver. Its window is always a private one. */
export class WebKit {
  private readonly home = mkdtempSync(join(tmpdir(), 'life-webkit-'));
  private readonly stops: (() => Promise<unknown>)[] = [];
  private address = '';

  /** The browser gets a display of its own, and so a clipboard of its own. */
  async launch(driver: string, xvfb: string): Promise<void> {
    const screen = ['-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
    const server = this.start(xvfb, ['-displayfd', '1', ...screen], 'SIGTERM');
    const { value: display } = await createInterface(server.stdout!)[Symbol.asyncIterator]().next();
    expect(display, 'the display that Xvfb took').toMatch(/^\d+$/);

    const port = await freePort();
    // The browser is given no time to write to its home, which is removed straight afterwards.
    this.start(driver, ['--host=127.0.0.1', `--port=${port}`], 'SIGKILL', {
      DISPLAY: `:${display}`,
      // Software drawing starts sooner than emulated OpenGL.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // No message bus, accessibility service or settings daemon is started or looked for.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      GSETTINGS_BACKEND: 'memory',
    });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => this.call('GET', '/status')).toPass({ ...OFTEN, timeout: 60_000 });

    const { sessionId } = await this.call<{ sessionId: string }>('POST', '/session', {
      capabilities: {},
    });
    this.address += `/session/${sessionId}`;
  }

  async close(): Promise<void> {
    for (const stop of this.stops.splice(0).reverse()) await stop();
    rmSync(this.home, { recursive: true });
  }

  async goto(url: string): Promise<void> {
    await this.call('POST', '/url', { url });
    await this.watchForFaults();
  }

  /** The driver answers a `beforeunload` prompt by leaving. */
  async reload(): Promise<void> {
    await this.call('POST', '/refresh', {});
    await this.watchForFaults();
  }

  /** The console errors, uncaught errors and CSP violations since this document loaded. */
  faults(): Promise<string[]> {
    return this.evaluate(() => Reflect.get(window, 'faults'));
  }

  /** Runs a function in the page. It is sent as text, so it sees only its arguments. */
  evaluate<Args extends unknown[], Value>(
    action: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    return this.call('POST', '/execute/sync', { script: `return (${action})(...arguments)`, args });
  }

  /** The text of every element that a selector matches. */
  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent.trim()),
      selector,
    );
  }

  /**
   * Clicks the first match whose label or text starts with `name`, once that is enabled, at rest
   * and not covered.
   */
  async click(selector: string, name = ''): Promise<void> {
    const find = async (selector: string, name: string) => {
      const element = [...document.querySelectorAll<HTMLInputElement>(selector)].find((each) =>
        (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).trim().startsWith(name),
      );
      if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
      const before = JSON.stringify(element.getBoundingClientRect());
      await new Promise(requestAnimationFrame);
      const box = element.getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return JSON.stringify(box) === before && element.contains(top) ? element : null;
    };
    // A menu that has yet to fade in looks at rest, but the driver refuses to move to it.
    await expect(async () => {
      const origin = await this.evaluate(find, selector, name);
      expect(origin, `${selector} "${name}" can be clicked`).toEqual({
        [ELEMENT]: expect.any(String),
      });
      await this.act('pointer', [{ type: 'pointerMove', origin, x: 0, y: 0, duration: 0 }]);
    }).toPass({ timeout: 60_000 });
    await this.act('pointer', [
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ]);
  }

  async movePointer(x: number, y: number): Promise<void> {
    await this.act('pointer', [{ type: 'pointerMove', x, y, duration: 0 }]);
  }

  /** Presses keys one after another, each such as `n`, `Enter` or `Control+k`. */
  async press(...chords: string[]): Promise<void> {
    const actions = chords.flatMap((chord) => {
      const values = chord.split('+').map((key) => KEYS[key] ?? key);
      return [
        ...values.map((value) => ({ type: 'keyDown', value })),
        ...values.reverse().map((value) => ({ type: 'keyUp', value })),
      ];
    });
    await this.act('key', actions);
  }

  /** Reads the system's clipboard by a real Ctrl+V, which the page's own listeners do not get. */
  async readClipboard(): Promise<string> {
    await this.evaluate(() => {
      const pasted = new Promise((resolve) => {
        const take = (event: ClipboardEvent) => {
          event.stopImmediatePropagation();
          event.preventDefault();
          resolve(event.clipboardData!.getData('text/plain'));
        };
        addEventListener('paste', take, { capture: true, once: true });
      });
      Object.assign(window, { pasted });
    });
    await this.press('Control+v');
    return this.evaluate(() => Reflect.get(window, 'pasted'));
  }

  /** Puts text on the system's clipboard, inside a key press that the page does not get. */
  async writeClipboard(text: string): Promise<void> {
    await this.evaluate((text) => {
      const written = new Promise((resolve) => {
        const write = (event: KeyboardEvent) => {
          event.stopImmediatePropagation();
          event.preventDefault();
          resolve(navigator.clipboard.writeText(text));
        };
        addEventListener('keydown', write, { capture: true, once: true });
      });
      Object.assign(window, { written });
    }, text);
    await this.press('w');
    await this.evaluate(() => Reflect.get(window, 'written'));
  }

  /** WebDriver has no access to the console. */
  private async watchForFaults(): Promise<void> {
    await this.evaluate(() => {
      if ('faults' in window) return;
      const faults: string[] = [];
      Object.assign(window, { faults });
      console.error = (...parts) => faults.push(`Console: ${parts.join(' ')}`);
      addEventListener('error', ({ message }) => faults.push(`Uncaught: ${message}`));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(`Uncaught: ${reason}`));
      addEventListener('securitypolicyviolation', (event) =>
        faults.push(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
      );
    });
  }

  private async act(type: 'key' | 'pointer', actions: object[]): Promise<void> {
    await this.call('POST', '/actions', { actions: [{ type, id: type, actions }] });
  }

  private async call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  /** Starts a program in a process group of its own, all of which gets `signal` at the end. */
  private start(program: string, args: string[], signal: NodeJS.Signals, env = {}): ChildProcess {
    const child = spawn(program, args, {
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { PATH: process.env['PATH'], HOME: this.home, LANG: 'C.UTF-8', ...env },
    });
    const exit = once(child, 'exit');
    const kill = () => {
      try {
        process.kill(-child.pid!, signal);
      } catch {
        // The whole group has ended already.
      }
    };
    process.once('exit', kill);
    this.stops.push(() => {
      process.off('exit', kill);
      kill();
      return exit;
    });
    return child;
  }
}

/** The driver cannot pick a port and say which. */
async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export const test = base.extend<{ webkit: WebKit }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  webkit: async ({}, use) => {
    const driver = needProgram(findWebKitDriver(), 'WebKitWebDriver (webkit2gtk-driver)');
    const xvfb = needProgram(findProgram('Xvfb'), 'Xvfb (xvfb)');
    const webkit = new WebKit();
    try {
      await webkit.launch(driver, xvfb);
      await use(webkit);
    } finally {
      await webkit.close();
    }
  },
});
