import { inject } from '@angular/core';
import { isFiniteBoard, isUnbounded, type Edges } from '../../life/rules/edges';
import type { EngineChoice } from '../../life/session/commands-api';
import { Settings } from '../settings/settings';
import { SimulationService } from '../simulation/simulation-service';
import { speedIndex, SPEEDS } from '../simulation/speeds';
import { Dialogs } from '../ui/dialogs';
import { ENGINE_NAMES } from '../ui/text';
import type { Action, Menu } from './action';
import { toggle } from './toggle';

function engineMenu(): Menu {
  const [simulation, settings] = [inject(SimulationService), inject(Settings)];
  const engine = (choice: EngineChoice, suits?: (edges: Edges) => boolean): Action => ({
    id: `engine-${choice}`,
    label: ENGINE_NAMES[choice],
    exclusive: true,
    enabled: () =>
      !suits || (!!simulation.status()?.accelerated && suits(simulation.ruleAndEdges().edges)),
    checked: () => settings.get('engine') === choice,
    run: () => settings.change({ engine: choice }),
  });
  return {
    label: 'Engine',
    icon: 'memory',
    groups: [
      [engine('auto')],
      [
        engine('grid', isFiniteBoard),
        engine('tiles', (edges) => !isFiniteBoard(edges)),
        engine('hashlife', isUnbounded),
        engine('reference'),
      ],
    ],
  };
}

export function simulationMenu(): Menu {
  const [simulation, settings, dialogs] = [
    inject(SimulationService),
    inject(Settings),
    inject(Dialogs),
  ];
  const { status, paused } = simulation;
  const send = (type: 'start' | 'pause' | 'next' | 'back' | 'reset') => () =>
    simulation.execute({ type });
  const ask = (data: 'run-for' | 'go-to') => () =>
    dialogs.open(
      import('../controls/count-dialog').then((m) => m.CountDialog),
      { data },
    );
  const hasPast = (): boolean => (status()?.generation ?? 0n) > (status()?.earliest ?? 0n);
  const shiftSpeed = (by: number): Pick<Action, 'embeds' | 'enabled' | 'run'> => {
    const next = (): number => speedIndex(settings.get('speed')) + by;
    return {
      embeds: true,
      enabled: () => next() in SPEEDS,
      run: () => settings.change({ speed: SPEEDS[next()] }),
    };
  };
  const space = { keys: ['Space'], gollyKeys: ['Enter'], embeds: true };
  return {
    label: 'Simulation',
    icon: 'play_arrow',
    groups: [
      [
        {
          id: 'start',
          label: 'Start',
          icon: 'play_arrow',
          ...space,
          enabled: paused,
          run: send('start'),
        },
        {
          id: 'pause',
          label: 'Pause',
          icon: 'pause',
          ...space,
          enabled: () => !paused(),
          run: send('pause'),
        },
        {
          id: 'next',
          label: 'Next',
          icon: 'skip_next',
          keys: ['N'],
          gollyKeys: ['Space', 'N'],
          embeds: true,
          enabled: paused,
          run: send('next'),
        },
        {
          id: 'back',
          label: 'Back',
          icon: 'skip_previous',
          keys: ['B'],
          embeds: true,
          enabled: hasPast,
          run: send('back'),
        },
        {
          id: 'reset',
          label: 'Reset',
          icon: 'replay',
          keys: ['R'],
          embeds: true,
          enabled: () => !!status()?.canReset,
          run: send('reset'),
        },
      ],
      [
        { id: 'run-for', label: 'Run for…', icon: 'fast_forward', run: ask('run-for') },
        { id: 'go-to', label: 'Go to…', icon: 'flag', keys: ['G'], run: ask('go-to') },
        toggle('pauseWhenSettled', 'Stop when it dies or repeats'),
      ],
      [
        {
          id: 'speed',
          label: 'Speed…',
          icon: 'speed',
          run: () => dialogs.open(import('../controls/speed-dialog').then((m) => m.SpeedDialog)),
        },
        { id: 'faster', label: 'Faster', icon: 'add', keys: ['+', '='], ...shiftSpeed(1) },
        { id: 'slower', label: 'Slower', icon: 'remove', keys: ['-'], ...shiftSpeed(-1) },
        engineMenu(),
      ],
    ],
  };
}
