import { OVERLAYS, type LessonOverlay } from '../../../life/lessons/lesson';
import type { SettingValues } from '../../core/settings/settings-format';

/** The View menu's switch for each overlay of a step, and what the card says of it. */
export const SWITCHES = {
  counts: {
    setting: 'neighbourCounts',
    label: 'Neighbour counts',
    key: 'Numbers count live neighbours.',
  },
  fates: { setting: 'fates', label: 'Births and deaths', key: '✕ dies next, ◯ is born.' },
  ages: { setting: 'ages', label: 'Age', key: 'A cell’s colour tells its age.' },
  trails: {
    setting: 'trails',
    label: 'Trails',
    key: 'A fading trail shows where cells have died.',
  },
  envelope: { setting: 'envelope', label: 'Envelope', key: 'Tinted cells have been alive.' },
  inspector: { setting: 'inspector', label: 'Cell inspector', key: '' },
} as const satisfies Record<
  LessonOverlay,
  { setting: keyof SettingValues; label: string; key: string }
>;

export const overlaySettings = (shown: readonly LessonOverlay[]): Partial<SettingValues> =>
  Object.fromEntries(
    OVERLAYS.map((overlay) => [SWITCHES[overlay].setting, shown.includes(overlay)]),
  );
