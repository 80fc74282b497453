import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { NgComponentOutlet } from '@angular/common';
import { Component, inject } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { JobHost } from '../../workers/jobs/job-host';
import { StorageHost } from '../../workers/storage-host';
import { Boards, type Board } from '../board/board';
import { WORKERS } from '../core/workers/workers';
import { FEATURES } from '../features';
import { provideShell } from '../shell/provide-shell';
import { Toolbar } from '../shell/toolbar';
import { FakeWorker, lifeWorker, until } from './workers';

@Component({
  imports: [NgComponentOutlet],
  template: '<ng-container *ngComponentOutlet="toolbar; environmentInjector: board.injector" />',
})
class Host {
  readonly toolbar = Toolbar;
  readonly board = inject(Boards).active();
}

/** Waits until a board's status shows every command. */
export async function settled(board: Board) {
  await until(() => board.status() && !board.simulation.client.behind);
  return board.status()!;
}

export async function start(board: Board, source: string) {
  await board.lifecycle.start(() => board.simulation.client.execute({ type: 'open', source }));
  await settled(board);
  return board;
}

/** The page's services and toolbar, over real sessions on this thread and an empty database. */
export function usePage() {
  const page = { lifeWorkers: [] as FakeWorker[] } as {
    board: Board;
    lifeWorkers: FakeWorker[];
    loader: ReturnType<typeof TestbedHarnessEnvironment.documentRootLoader>;
  };
  beforeEach(async () => {
    localStorage.clear();
    globalThis.indexedDB = new IDBFactory();
    page.lifeWorkers = [];
    const workers = {
      life: () => page.lifeWorkers[page.lifeWorkers.push(lifeWorker()) - 1],
      painter: () => new FakeWorker({ echo: () => undefined }),
      storage: () => new FakeWorker(new StorageHost()),
      jobs: () => new FakeWorker(new JobHost()),
    };
    TestBed.configureTestingModule({
      providers: [
        provideShell(FEATURES),
        { provide: WORKERS, useValue: workers },
        { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
      ],
    });
    page.board = await start(TestBed.inject(Boards).active(), 'x = 3, y = 3\nbo$2bo$3o!');
    page.loader = TestbedHarnessEnvironment.documentRootLoader(TestBed.createComponent(Host));
  });
  afterEach(() => page.board.injector.destroy());
  return page;
}
