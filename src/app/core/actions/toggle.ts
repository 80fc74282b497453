import { inject } from '@angular/core';
import { Settings } from '../settings/settings';
import type { SettingValues } from '../settings/settings-format';
import type { Action } from './action';

type Flag = {
  [Key in keyof SettingValues]: SettingValues[Key] extends boolean ? Key : never;
}[keyof SettingValues];

/** An action that switches a setting on and off. Call it in an injection context. */
export function toggle(flag: Flag, label: string): Action {
  const settings = inject(Settings);
  const checked = settings.watch(flag);
  const run = (): void => settings.change({ [flag]: !checked() });
  return { id: flag, label, checked, run };
}
