import type * as ICONS from '../../ui/icons';

export type IconName = keyof typeof ICONS;

/** One thing that a person can do. Menus, buttons, keys, the palette and help all derive from it. */
export interface Action {
  readonly id: string;
  readonly label: string;
  readonly icon?: IconName;
  /** A small pattern's RLE, which a menu draws in place of an icon. */
  readonly picture?: string;
  /** Other words by which the palette finds it. */
  readonly aliases?: string;
  /** Such as `N`, `Space` or `Mod+Shift+Z`. `Mod` is Ctrl, or Cmd on a Mac. The first is shown. */
  readonly keys?: readonly string[];
  /** Its keys with the "Golly keys" setting, where they differ. */
  readonly gollyKeys?: readonly string[];
  /** It also works in an embedded board. */
  readonly embeds?: boolean;
  /** It has a button in the toolbar. */
  readonly pinned?: boolean;
  /** It is one of several that exclude each other. */
  readonly exclusive?: boolean;
  /** For menus and buttons. A key runs the action anyway, since the status may lag behind. */
  enabled?(): boolean;
  /** Why it cannot be used with this board, which the menu shows. Empty if it can. */
  whyNot?(): string;
  checked?(): boolean;
  run(): unknown;
  /** What its key does, where that differs from `run`. It does not repeat while held down. */
  press?(key: string): unknown;
}

export interface Menu {
  readonly label: string;
  readonly icon: IconName;
  /** A line stands between groups. */
  readonly groups: readonly (readonly (Action | Menu)[])[];
}

export const isMenu = (item: Action | Menu): item is Menu => 'groups' in item;
export const isEnabled = (action: Action): boolean =>
  !action.whyNot?.() && (action.enabled?.() ?? true);
