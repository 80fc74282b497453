import { computed, signal } from '@angular/core';
import { formatCount } from '../../../life/common/integers';
import { quote } from '../../../life/errors/life-error';
import { parseDensities, SWEEP_DEFAULTS, type SweepSpec } from '../../../life/sweep/plan';
import { FieldError, parsed, wholeNumber } from '../../core/parsing';

/** Each is a dot of the plot. */
const MAX_TRIALS = 20_000;
const MAX_GENERATIONS = 1e9;
const TAB_KEY = 'life-workbench.sweep';
const FIELDS = ['rule', 'from', 'to', 'step', 'trials', 'generations', 'seed'] as const;

function percentIn(typed: string, name: string): string {
  const text = typed.replace('%', '').replace(',', '.').trim();
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 100) return text;
  throw new FieldError(
    `The ${name} must be a number from 0 to 100, not ${quote(typed.trim(), 20)}.`,
  );
}

/** The fields of a sweep, as typed. */
export class SweepForm {
  readonly rule = signal('');
  readonly from = signal('5');
  readonly to = signal('95');
  readonly step = signal('5');
  readonly trials = signal(String(SWEEP_DEFAULTS.trials));
  readonly generations = signal(formatCount(SWEEP_DEFAULTS.generations));
  readonly seed = signal(String(SWEEP_DEFAULTS.seed));
  readonly spec = computed(() => parsed(() => this.read()));

  /** It holds a sweep that was run, also before a reload. Its seeds give the same results again. */
  isKept = false;

  constructor() {
    try {
      const kept = new URLSearchParams(sessionStorage.getItem(TAB_KEY) ?? '');
      this.isKept = kept.has('rule');
      for (const field of FIELDS) this[field].update((usual) => kept.get(field) ?? usual);
    } catch {
      // Without storage the form starts afresh.
    }
  }

  keep(): void {
    this.isKept = true;
    const fields = new URLSearchParams(FIELDS.map((field) => [field, this[field]()]));
    try {
      sessionStorage.setItem(TAB_KEY, String(fields));
    } catch {
      // The sweep runs all the same.
    }
  }

  private read(): SweepSpec {
    const from = percentIn(this.from(), 'first density');
    const to = percentIn(this.to(), 'last density');
    const step = percentIn(this.step(), 'step');
    if (Number(to) < Number(from)) {
      throw new FieldError('The last density must not be lower than the first.');
    }
    if (Number(step) < 0.01) throw new FieldError('The step must be at least 0.01.');
    const densities = parseDensities(`${from}%:${to}%:${step}%`);
    const trials = wholeNumber(this.trials(), 'number of trials', 1, MAX_TRIALS);
    if (densities.length * trials > MAX_TRIALS) {
      throw new FieldError(
        `That makes ${formatCount(densities.length * trials)} trials, and the page plots at most ${formatCount(MAX_TRIALS)}. The sweep command takes more.`,
      );
    }
    return {
      rule: this.rule(),
      densities,
      trials,
      generations: wholeNumber(this.generations(), 'number of generations', 0, MAX_GENERATIONS),
      seed: wholeNumber(this.seed(), 'seed', 0, 2 ** 32 - 1),
    };
  }
}
