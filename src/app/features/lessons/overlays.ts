import { OVERLAYS, type LessonOverlay } from '../../../life/lessons/lesson';
import type { SettingValues } from '../../core/settings/settings-format';

/** The View menu's switch for each overlay of a step. */
export const SWITCHES = {
  counts: { setting: 'neighbourCounts', label: 'Neighbour counts' },
  fates: { setting: 'fates', label: 'Births and deaths' },
  ages: { setting: 'ages', label: 'Age' },
  trails: { setting: 'trails', label: 'Trails' },
  envelope: { setting: 'envelope', label: 'Envelope' },
  inspector: { setting: 'inspector', label: 'Cell inspector' },
} as const satisfies Record<LessonOverlay, { setting: keyof SettingValues; label: string }>;

export const overlaySettings = (shown: readonly LessonOverlay[]): Partial<SettingValues> =>
  Object.fromEntries(
    OVERLAYS.map((overlay) => [SWITCHES[overlay].setting, shown.includes(overlay)]),
  );
