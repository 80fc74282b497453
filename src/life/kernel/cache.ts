/** Keeps the values that were asked for last, so that a rule is not compiled twice. */
export class RecentCache<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly capacity = 32) {}

  get(key: string, create: () => Value): Value {
    const value = this.values.get(key) ?? create();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.values.delete([...this.values.keys()][0]);
    return value;
  }
}
