import { computed, inject, Injectable, signal } from '@angular/core';
import { Settings } from '../settings/settings';
import { isMenu, type Action, type IconName, type Menu } from './action';
import { isSingleKey } from './keys';

const MENUS = {
  File: 'draft',
  Edit: 'edit',
  Simulation: 'play_arrow',
  Board: 'grid_on',
  Patterns: 'category',
  View: 'visibility',
  Analyse: 'analytics',
  Help: 'help',
} as const;

type Heading = Pick<Menu, 'label' | 'icon'>;

interface Added {
  readonly menu: string;
  readonly place: number;
  readonly item: Action | Heading;
}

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

/** Every action that the features have added, in its menu. */
@Injectable({ providedIn: 'root' })
export class Actions {
  private readonly settings = inject(Settings);
  private readonly added = signal<readonly Added[]>([]);

  readonly menus = computed(() =>
    Object.entries(MENUS).flatMap(([label, icon]) => this.menuOf({ label, icon })),
  );
  readonly listings = computed(() => this.menus().flatMap((menu) => listingsOf(menu, [])));

  /** The whole part of `place` is the group in the menu, and the fraction the order within it. */
  add(menu: string, place: number, ...items: Added['item'][]): void {
    const all = [...this.added(), ...items.map((item) => ({ menu, place, item }))];
    this.added.set(all.sort((a, b) => a.place - b.place));
  }

  /** Any feature can then add to it by its label. */
  addSubmenu(menu: string, place: number, label: string, icon: IconName): void {
    this.add(menu, place, { label, icon });
  }

  /** Undefined if its feature is not there. */
  get(id: string): Action | undefined {
    return this.listings().find(({ action }) => action.id === id)?.action;
  }

  /** The keys that run an action under the present settings. */
  keysOf(action: Action): readonly string[] {
    const keys =
      (this.settings.get('gollyKeys') ? action.gollyKeys : undefined) ?? action.keys ?? [];
    return this.settings.get('singleKeys') ? keys : keys.filter((key) => !isSingleKey(key));
  }

  /** A list of one menu, or of none if nothing has been added to it. */
  private menuOf({ label, icon }: Heading): Menu[] {
    const groups: (Action | Menu)[][] = [];
    for (const { place, item } of this.added().filter(({ menu }) => menu === label)) {
      (groups[Math.floor(place)] ??= []).push(...('id' in item ? [item] : this.menuOf(item)));
    }
    return groups.length > 0 ? [{ label, icon, groups: groups.filter(Boolean) }] : [];
  }
}
