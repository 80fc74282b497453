#!/usr/bin/env node
// Starts the program with the bytecode that the build has kept, which saves compiling it each time.
// Bytecode suits only the Node that made it. Any other compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.js');
export const bytecode = join(
  __dirname,
  `${process.platform}-${process.arch}-${process.version}.bytecode`,
);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
/** The build takes the bytecode from this, after a run. */
export const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script.runInThisContext()(require, __dirname);
