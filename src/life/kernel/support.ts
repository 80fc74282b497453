import { Assembler } from './assembler';
import { v128, ZERO_VECTOR } from './instructions';

/** Whether kernels can run here: WebAssembly exists, has SIMD, and no policy forbids compiling. */
export function hasSimd(): boolean {
  try {
    const probe = new Assembler();
    probe.define('probe', 0, () => v128.anyTrue(ZERO_VECTOR));
    probe.finish().module();
    return true;
  } catch {
    return false;
  }
}
