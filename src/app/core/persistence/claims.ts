const PREFIX = 'life-workbench.board.';
/** After a reload, the page before may not have let go quite yet. */
const WAIT_MS = 500;

/** The ids of the records that some tab has open. Plain HTTP has no locks, and cannot tell. */
export async function claimedIds(): Promise<Set<string>> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return new Set(held.map(({ name = '' }) => name.replace(PREFIX, '')));
}

/** The right to write a record, which one board has at a time. Each is a Web Lock. */
export class Claims {
  private readonly claims = new Map<string, { granted: Promise<boolean | null>; end(): void }>();

  /** Resolves to null where there are no locks. */
  take(id: string): Promise<boolean | null> {
    const known = this.claims.get(id);
    if (known) return known.granted;
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => (end = resolve));
    const granted = new Promise<boolean | null>((resolve) => {
      if (!navigator.locks) return resolve(null);
      const hold = (): Promise<void> => (resolve(true), ended);
      navigator.locks
        .request(PREFIX + id, { signal: AbortSignal.timeout(WAIT_MS) }, hold)
        .catch(({ name }) => resolve(name === 'SecurityError' ? null : false));
    });
    this.claims.set(id, { granted, end });
    return granted;
  }

  keepOnly(kept?: string): void {
    for (const [id, claim] of this.claims) {
      if (id === kept) continue;
      claim.end();
      this.claims.delete(id);
    }
  }
}
