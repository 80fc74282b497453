/** Where a cell lies in the first plane. It is the same bit in each of the others. */
export interface CellBit {
  readonly address: number;
  readonly bit: number;
}

export function readState(
  bytes: Uint8Array,
  { address, bit }: CellBit,
  planes: number,
  planeBytes: number,
): number {
  let state = 0;
  for (let plane = 0; plane < planes; plane++) {
    state |= ((bytes[address + plane * planeBytes] >> bit) & 1) << plane;
  }
  return state;
}

export function writeState(
  bytes: Uint8Array,
  { address, bit }: CellBit,
  planes: number,
  planeBytes: number,
  state: number,
): void {
  for (let plane = 0; plane < planes; plane++) {
    const at = address + plane * planeBytes;
    bytes[at] = (bytes[at] & ~(1 << bit)) | (((state >> plane) & 1) << bit);
  }
}
