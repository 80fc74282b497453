import { hasSimd } from './support';

describe('hasSimd', () => {
  const real = WebAssembly;
  afterEach(() => Object.assign(globalThis, { WebAssembly: real }));

  it('holds in Node', () => expect(hasSimd()).toBe(true));

  it('is false without WebAssembly', () => {
    Object.assign(globalThis, { WebAssembly: undefined });
    expect(hasSimd()).toBe(false);
  });

  it('is false where compiling is forbidden', () => {
    const Module = function () {
      throw new EvalError('Refused by the content security policy');
    };
    Object.assign(globalThis, { WebAssembly: { Module } });
    expect(hasSimd()).toBe(false);
  });
});
