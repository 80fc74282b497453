import { MEGABYTE } from '../../common/limits';
import { LIFE } from '../../rules/life';
import { trialBytes, whileHashLifeLeads, whileTilesLead, type Readings } from './policy';

// The expected values are those of "How auto chooses" in docs/engines.md.
const readings = (changes: Partial<Readings>): Readings => ({
  rule: LIFE,
  maxBytes: 1024 * MEGABYTE,
  memoryBytes: 0,
  msPerGeneration: 1,
  distance: 1n,
  workedMs: 1e6,
  trialsMs: 0,
  lastTrialMs: 0,
  ...changes,
});

describe('while tiles lead', () => {
  it('doubles a lost trial, once that fits a sixteenth of the time', () => {
    const lost = { trialsMs: 50, lastTrialMs: 50 };
    expect(whileTilesLead(readings({ ...lost, workedMs: 16 * 150 - 1 }), 100n, 1n)).toBeNull();
    expect(whileTilesLead(readings({ ...lost, workedMs: 16 * 150 }), 100n, 1n)).toEqual({
      action: 'trial',
      costMs: 100,
    });
  });

  it('gives a long run of short steps no more than that sixteenth, and little memory', () => {
    const now = readings({ workedMs: 16 * 500, lastTrialMs: 500, memoryBytes: MEGABYTE });
    const decision = whileTilesLead(now, 10n ** 9n, 13n)!;
    expect(decision).toEqual({ action: 'trial', costMs: 500 });
    expect(trialBytes(now, decision)).toBe(20 * MEGABYTE);
  });

  it('holds no trial just before the target', () => {
    expect(whileTilesLead(readings({ distance: 10n }), 0n, 4000n)).toBeNull();
  });

  it('gives HashLife a third of the time to a far target, at once', () => {
    expect(whileTilesLead(readings({ workedMs: 0, distance: 4095n }), 0n, 4095n)).toBeNull();
    expect(whileTilesLead(readings({ workedMs: 0, distance: 9000n }), 0n, 9000n)).toEqual({
      action: 'urgent-trial',
      costMs: 3000,
    });
  });
});

describe('while HashLife leads', () => {
  const actionFor = (tiles: number, changes: Partial<Readings>) =>
    whileHashLifeLeads(readings(changes), Infinity, () => tiles)?.action;

  it('tries tiles up to 2,048 of them, if there is memory for both', () => {
    expect(actionFor(2048, { msPerGeneration: 0.01 })).toBe('trial');
    expect(actionFor(2049, { msPerGeneration: 0.01 })).toBe('stay');
    expect(actionFor(2048, { msPerGeneration: 0.01, memoryBytes: 1024 * MEGABYTE })).toBe('stay');
  });

  it('switches without a trial if tiles are sure to be faster', () => {
    expect(actionFor(5000, { msPerGeneration: 1000 })).toBe('switch');
  });
});
