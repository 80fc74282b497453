import { analysis } from './features/analysis/analysis.feature';
import { checker } from './features/checker/checker.feature';
import { compare } from './features/compare/compare.feature';
import { editing } from './features/editing/editing.feature';
import { imageExport } from './features/export/export.feature';
import { files } from './features/files/files.feature';
import { glossary } from './features/glossary/glossary.feature';
import { help } from './features/help/help.feature';
import { host } from './features/host/host.feature';
import { lessons } from './features/lessons/lessons.feature';
import { library } from './features/library/library.feature';
import { notes } from './features/notes/notes.feature';
import { recent } from './features/recent/recent.feature';
import { rule } from './features/rule/rule.feature';
import { running } from './features/running/running.feature';
import { settings } from './features/settings/settings.feature';
import { setup } from './features/setup/setup.feature';
import { share } from './features/share/share.feature';
import { soupSearch } from './features/soup-search/soup-search.feature';
import { states } from './features/states/states.feature';
import { sweep } from './features/sweep/sweep.feature';
import { tabs } from './features/tabs/tabs.feature';
import { updates } from './features/updates/updates.feature';
import { view } from './features/view/view.feature';
import { welcome } from './features/welcome/welcome.feature';

/** Each adds its actions and its parts of the page. It is called once, in an injection context. */
export const FEATURES = [
  host,
  ...[files, recent, tabs, compare, imageExport, share, settings, updates],
  ...[
    running,
    editing,
    notes,
    states,
    setup,
    rule,
    library,
    view,
    analysis,
    soupSearch,
    sweep,
    checker,
    help,
    glossary,
    lessons,
    welcome,
  ],
];
