import { inject, Injectable } from '@angular/core';
import { Settings } from '../settings/settings';
import { isMenu, type Action, type Menu } from './action';
import { analyseMenu } from './analyse-menu';
import { boardMenu } from './board-menu';
import { editMenu } from './edit-menu';
import { fileMenu } from './file-menu';
import { helpMenu } from './help-menu';
import { isSingleKey } from './keys';
import { patternsMenu } from './patterns-menu';
import { simulationMenu } from './simulation-menu';
import { viewMenu } from './view-menu';

export interface Listing {
  readonly action: Action;
  /** The labels of the menus that lead to it. */
  readonly path: readonly string[];
}

function listingsOf(menu: Menu, above: readonly string[]): Listing[] {
  const path = [...above, menu.label];
  return menu.groups
    .flat()
    .flatMap((item) => (isMenu(item) ? listingsOf(item, path) : { action: item, path }));
}

/** Every action, in its menu. */
@Injectable({ providedIn: 'root' })
export class Actions {
  private readonly settings = inject(Settings);

  readonly menus: readonly Menu[] = [
    fileMenu(),
    editMenu(),
    simulationMenu(),
    boardMenu(),
    patternsMenu(),
    viewMenu(),
    analyseMenu(),
    helpMenu(),
  ];
  readonly listings = this.menus.flatMap((menu) => listingsOf(menu, []));

  get(id: string): Action {
    const listing = this.listings.find(({ action }) => action.id === id);
    if (!listing) throw new Error(`There is no action "${id}".`);
    return listing.action;
  }

  /** The keys that run an action under the present settings. */
  keysOf(action: Action): readonly string[] {
    const keys =
      (this.settings.get('gollyKeys') ? action.gollyKeys : undefined) ?? action.keys ?? [];
    return this.settings.get('singleKeys') ? keys : keys.filter((key) => !isSingleKey(key));
  }
}
