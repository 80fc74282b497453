export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

/** Infinity once it is too large to be exact. */
export function lcm(a: number, b: number): number {
  if (a === Infinity || b === Infinity) return Infinity;
  const multiple = (a / gcd(a, b)) * b;
  return Number.isSafeInteger(multiple) ? multiple : Infinity;
}

/** The remainder, never negative. */
export const modulo = (value: number, size: number): number => ((value % size) + size) % size;

export function primeFactors(value: number): number[] {
  const factors: number[] = [];
  let rest = value;
  for (let factor = 2; factor * factor <= rest; factor++) {
    for (; rest % factor === 0; rest /= factor) factors.push(factor);
  }
  return rest > 1 ? [...factors, rest] : factors;
}
