/** Where a cell lies in the first plane. It is the same bit in each of the others. */
export interface CellBit {
  readonly address: number;
  readonly bit: number;
  /** From one plane to the next. */
  readonly planeBytes: number;
}

export function readState(bytes: Uint8Array, planes: number, cell: CellBit): number {
  let state = 0;
  for (let plane = 0; plane < planes; plane++) {
    state |= ((bytes[cell.address + plane * cell.planeBytes] >> cell.bit) & 1) << plane;
  }
  return state;
}

export function writeState(bytes: Uint8Array, planes: number, cell: CellBit, state: number): void {
  for (let plane = 0; plane < planes; plane++) {
    const at = cell.address + plane * cell.planeBytes;
    bytes[at] = (bytes[at] & ~(1 << cell.bit)) | (((state >> plane) & 1) << cell.bit);
  }
}
