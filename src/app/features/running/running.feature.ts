import { inject } from '@angular/core';
import { isFiniteBoard, isUnbounded, type Edges } from '../../../life/rules/edges';
import { ENGINE_NAMES } from '../../../life/view/words';
import type { EngineChoice } from '../../../workers/protocol/session-api';
import { ActiveBoard, send } from '../../board/board';
import type { Action } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { toggle } from '../../core/actions/toggle';
import { Dialogs } from '../../core/dialogs';
import { Settings } from '../../core/settings/settings';
import { Slots } from '../../core/slots';
import { RunControls } from './run-controls';
import { speedIndex, SPEEDS } from './speeds';

export function running(): void {
  addRunActions();
  addSpeedActions();
  addEngineMenu();
  inject(Slots).footer.push(RunControls);
}

function addRunActions(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const paused = (): boolean => board().simulation.paused();
  const hasPast = (): boolean => board().status()?.generation !== board().status()?.earliest;
  const canReset = (): boolean => !!board().status()?.canReset;
  const space = { keys: ['Space'], gollyKeys: ['Enter'], press: send({ type: 'toggle-run' }) };
  const controls = [
    {
      id: 'start',
      label: 'Start',
      icon: 'play_arrow',
      aliases: 'play run',
      enabled: paused,
      ...space,
    },
    {
      id: 'pause',
      label: 'Pause',
      icon: 'pause',
      aliases: 'stop',
      enabled: () => !paused(),
      ...space,
    },
    {
      id: 'next',
      label: 'Next',
      icon: 'skip_next',
      aliases: 'step forward',
      keys: ['N'],
      gollyKeys: ['Space', 'N'],
      enabled: paused,
    },
    {
      id: 'back',
      label: 'Back',
      icon: 'skip_previous',
      aliases: 'step previous',
      keys: ['B'],
      enabled: hasPast,
    },
    {
      id: 'reset',
      label: 'Reset',
      icon: 'replay',
      aliases: 'restart',
      keys: ['R'],
      enabled: canReset,
    },
  ] as const;
  for (const control of controls) {
    actions.add('Simulation', 1, { ...control, embeds: true, run: send({ type: control.id }) });
  }
  const ask = inject(Dialogs).opener(() => import('./count-dialog'));
  actions.add(
    'Simulation',
    2,
    { id: 'run-for', label: 'Run for…', icon: 'fast_forward', run: () => ask('run-for') },
    {
      id: 'go-to',
      label: 'Go to…',
      icon: 'flag',
      aliases: 'jump',
      keys: ['G'],
      run: () => ask('go-to'),
    },
  );
  actions.add('Run options', 2, toggle('pauseWhenSettled', 'Stop when it dies or repeats'));
}

function addSpeedActions(): void {
  const board = inject(ActiveBoard);
  const shift = (by: number): Pick<Action, 'embeds' | 'enabled' | 'run'> => {
    const next = (): number => speedIndex(board().simulation.speed()) + by;
    const enabled = (): boolean => next() in SPEEDS;
    return {
      embeds: true,
      enabled,
      run: () => enabled() && board().simulation.chooseSpeed(SPEEDS[next()]),
    };
  };
  const choose = inject(Dialogs).opener(() => import('./speed-dialog'));
  const actions = inject(Actions);
  actions.add('Simulation', 3, { id: 'speed', label: 'Speed…', icon: 'speed', run: choose });
  actions.addSubmenu('Simulation', 3.05, 'Run options', 'settings');
  actions.add(
    'Run options',
    1,
    { id: 'faster', label: 'Faster', icon: 'add', keys: ['+', '='], ...shift(1) },
    { id: 'slower', label: 'Slower', icon: 'remove', keys: ['-'], ...shift(-1) },
  );
}

function addEngineMenu(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const settings = inject(Settings);
  const engine = (
    choice: Exclude<EngineChoice, 'ltl'>,
    suits?: (edges: Edges) => boolean,
  ): Action => ({
    id: `engine-${choice}`,
    label: ENGINE_NAMES[choice],
    exclusive: true,
    whyNot: () =>
      suits && board().simulation.ruleAndEdges().rule.kind === 'ltl'
        ? 'Larger than Life has its own engine'
        : '',
    enabled: () =>
      !suits || (!!board().status()?.accelerated && suits(board().simulation.ruleAndEdges().edges)),
    checked: () => settings.get('engine') === choice,
    run: () => settings.change({ engine: choice }),
  });
  const tiles = engine('tiles', (edges) => !isFiniteBoard(edges));
  actions.addSubmenu('Simulation', 3.1, 'Engine', 'memory');
  actions.add('Engine', 1, engine('auto'));
  actions.add('Engine', 2, engine('grid', isFiniteBoard), tiles, engine('hashlife', isUnbounded));
  actions.add('Engine', 2, engine('reference'));
}
