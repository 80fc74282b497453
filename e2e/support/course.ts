import type { FrameLocator, Page } from '@playwright/test';
import type { BoardState } from '../../src/embed/messages';
import { test as base } from './hosts';

export interface LifeBoard extends HTMLElement {
  load(text: unknown): Promise<BoardState>;
  start(): Promise<BoardState>;
  pause(): Promise<BoardState>;
  step(generations?: unknown): Promise<BoardState>;
  getState(): Promise<BoardState>;
}

/** A teacher's page, on a server of its own. */
export class Course {
  constructor(
    readonly page: Page,
    private readonly app: string,
    private readonly serve: (html: string) => Promise<string>,
  ) {}

  /** Opens a page that holds just this. */
  async paste(html: string): Promise<void> {
    const head = '<!doctype html><title>Course</title><link rel="icon" href="data:,">';
    await this.page.goto(await this.serve(head + html));
  }

  /** Opens a page that has loaded `embed.js`. */
  visit(html: string): Promise<void> {
    return this.paste(`<script type="module" src="${this.app}embed.js"></script>${html}`);
  }

  /** Runs a script of the page's on one of its boards. */
  drive<Value>(script: (board: LifeBoard) => Value | Promise<Value>, index = 0): Promise<Value> {
    return this.page.locator('life-board').nth(index).evaluate(script);
  }

  state(index = 0): Promise<BoardState> {
    return this.drive((board) => board.getState(), index);
  }

  async generation(index = 0): Promise<number> {
    return Number((await this.state(index)).generation);
  }

  frame(index = 0): FrameLocator {
    return this.page.locator('life-board').nth(index).frameLocator('iframe');
  }
}

export const test = base.extend<{ course: Course }>({
  course: ({ page, hosts, baseURL }, use) =>
    use(
      new Course(page, baseURL!, (html) =>
        hosts.listen((_, response) => response.setHeader('Content-Type', 'text/html').end(html)),
      ),
    ),
});
