import { codeOf, i32, unsigned, type Code, type Operand } from './instructions';

const TYPES = { i32: 0x7f, i64: 0x7e, v128: 0x7b };
type ValueType = keyof typeof TYPES;

const LOOP = 3;
const IF = 4;
const ELSE = 5;
const END = 0x0b;
const BRANCH_IF = 0x0d;
const CALL = 0x10;
const GET = 0x20;
const SET = 0x21;
const NO_RESULT = 0x40;
const MUTABLE = 1;

/** A module's one global variable. Each thread has its own, which starts as 0. */
export const threadLocal = {
  value: [0x23, 0] as Code,
  set: (value: Operand): Code => [codeOf(value), 0x24, 0],
};

/** A variable. As code, it reads its own value. */
export type Local = Code & { readonly index: number };

/** A kernel has thousands of variables, so all functions share the code that reads them. */
const LOCALS: Local[] = [];
const localAt = (index: number): Local =>
  (LOCALS[index] ??= Object.assign([GET].concat(unsigned(index)), { index }));

function flatten(code: Code, bytes: number[]): number[] {
  for (let at = 0; at < code.length; at++) {
    const part = code[at];
    if (typeof part === 'number') bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) bytes.set(part, (at += part.length) - part.length);
  return bytes;
}

const list = (items: Code): Code => [unsigned(items.length), items];
const sized = (bytes: ArrayLike<number>): Uint8Array => joined([unsigned(bytes.length), bytes]);
const section = (id: number, items: Code): Uint8Array =>
  joined([[id], sized(flatten(list(items), []))]);
const text = (name: string): Code => list([...name].map((letter) => letter.charCodeAt(0)));

/** The statements of one function, in the order in which they are added. */
export class FunctionBody {
  readonly parameters: readonly Local[];
  private readonly locals: number[] = [];
  private readonly bytes: number[] = [];

  constructor(parameterCount: number) {
    this.parameters = Array.from({ length: parameterCount }, (_, index) => localAt(index));
  }

  /** A new variable. Without a value, it is 0 on entry to the function. */
  local(type: ValueType, value?: Operand): Local {
    const local = localAt(this.parameters.length + this.locals.push(TYPES[type]) - 1);
    if (value !== undefined) this.set(local, value);
    return local;
  }

  emit(statement: Code): void {
    flatten(statement, this.bytes);
  }

  set(local: Local, value: Operand): void {
    flatten(codeOf(value), this.bytes).push(SET, ...unsigned(local.index));
  }

  increase(local: Local, amount: Operand): void {
    this.set(local, i32.add(local, amount));
  }

  /** Runs `statements` once, and again for as long as the condition that they return holds. */
  repeat(statements: () => Code): void {
    this.emit([LOOP, NO_RESULT]);
    this.emit([statements(), BRANCH_IF, 0, END]);
  }

  /** Runs `statements` a number of times, which must be 1 or more. */
  times(count: Operand, statements: () => void): void {
    const left = this.local('i32', count);
    this.repeat(() => {
      statements();
      this.increase(left, -1);
      return left;
    });
  }

  /** Clears the bits of a variable one by one, and visits the place of each. */
  eachBit(bits: Local, visit: (place: Local) => void): void {
    this.when(bits, () =>
      this.repeat(() => {
        visit(this.local('i32', i32.ctz(bits)));
        this.set(bits, i32.and(bits, i32.sub(bits, 1)));
        return bits;
      }),
    );
  }

  when(condition: Code, then: () => void, otherwise?: () => void): void {
    this.emit([condition, IF, NO_RESULT]);
    then();
    if (otherwise) {
      this.emit([ELSE]);
      otherwise();
    }
    this.emit([END]);
  }

  encode(): Uint8Array {
    const locals = unsigned(this.locals.length);
    for (const type of this.locals) locals.push(1, type);
    return sized(joined([locals, this.bytes, [END]]));
  }
}

/** Makes the code that calls a function. */
export type Call = (...operands: Operand[]) => Code;

const callOf =
  (index: number): Call =>
  (...operands) => [operands.map(codeOf), CALL, unsigned(index)];

const signature = (parameterCount: number, returns: boolean): Code => [
  0x60,
  list(Array<number>(parameterCount).fill(TYPES.i32)),
  list(returns ? [TYPES.i32] : []),
];

/** A module whose functions take and return 32-bit integers, and share a memory. */
export class Assembler {
  private readonly functions: { name: string; body: FunctionBody; returns: boolean }[] = [];
  private readonly imports: { name: string; parameterCount: number }[] = [];

  /** Names a function of the host's, which returns a number. Call it before any `define`. */
  import(name: string, parameterCount: number): Call {
    return callOf(this.imports.push({ name, parameterCount }) - 1);
  }

  /** Adds a function, which is exported unless its name is empty. Its result is the code that `write` returns, if any. */
  define(
    name: string,
    parameterCount: number,
    write: (body: FunctionBody, ...parameters: Local[]) => unknown,
  ): Call {
    const body = new FunctionBody(parameterCount);
    const result = write(body, ...body.parameters);
    const returns = Array.isArray(result);
    if (returns) body.emit(result);
    return callOf(this.imports.length + this.functions.push({ name, body, returns }) - 1);
  }

  finish(): Program {
    const { functions, imports } = this;
    // Each function has a type of its own, with the same number.
    const signatures = [
      ...imports.map(({ parameterCount }) => signature(parameterCount, true)),
      ...functions.map(({ body, returns }) => signature(body.parameters.length, returns)),
    ];
    const indices = functions.map((_, at) => unsigned(imports.length + at));
    const exports = functions.flatMap(({ name }, at) =>
      name ? [[text(name), 0, indices[at]]] : [],
    );
    const imported = imports.map(({ name }, at) => [text('host'), text(name), 0, unsigned(at)]);
    const bodies = joined([
      unsigned(functions.length),
      ...functions.map(({ body }) => body.encode()),
    ]);
    const start = joined([[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], section(1, signatures)]);
    const globals = section(6, [[TYPES.i32, MUTABLE, codeOf(0), END]]);
    const rest = joined([section(3, indices), globals, section(7, exports), [10], sized(bodies)]);
    const modules: WebAssembly.Module[] = [];
    return {
      module(shared = false) {
        const anySize = shared ? [3, 0, unsigned(2 ** 16)] : [0, 0];
        const needs = section(2, [...imported, [text('host'), text('memory'), 2, anySize]]);
        return (modules[+shared] ??= new WebAssembly.Module(joined([start, needs, rest])));
      },
    };
  }
}

/** Finished code. A module says whether its memory is shared between threads, so there are two. */
export interface Program {
  module(shared?: boolean): WebAssembly.Module;
}

export const PAGE_BYTES = 65536;

/** A module's functions, at work on a memory. The caller states their types, which nothing checks. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  functions: WebAssembly.ModuleImports = {},
): Exports {
  return new WebAssembly.Instance(module, { host: { ...functions, memory } }).exports as Exports;
}
