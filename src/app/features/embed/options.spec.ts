import { readOptions } from './options';

const DEFAULTS = { autoplay: false, readonly: false, theme: 'system', controls: 'full' };

it.each([
  ['?embed', {}],
  ['?embed=1&utm_source=mail', {}],
  ['?embed&autoplay&readonly=readonly', { autoplay: true, readonly: true }],
  ['autoplay=false&readonly=0', {}],
  ['autoPlay=TRUE&Controls=None', { autoplay: true, controls: 'none' }],
  ['theme=Red+on+white', { theme: 'red-on-white' }],
  ['loop=+1,000+', { loop: 1000 }],
  ['speed=7', { speed: { stepsPerSecond: 7, exponent: 0 } }],
  ['speed=2500', { speed: { stepsPerSecond: 833, exponent: 0, step: 3 } }],
])('reads %s', (query, options) => {
  expect(readOptions(query)).toEqual({ ...DEFAULTS, ...options, problem: '' });
});

it.each([
  ['loop', 'The option "loop" must be a whole number from 1 to 1,000,000,000.'],
  ['loop=-4', 'The option "loop" must be a whole number from 1 to 1,000,000,000, not "-4".'],
  ['speed=fast', 'The option "speed" must be a whole number from 1 to 1,000,000, not "fast".'],
  ['controls=few', 'The option "controls" must be none, compact or full, not "few".'],
])('names the fault in %s, and keeps the other options', (query, problem) => {
  expect(readOptions(`${query}&autoplay`)).toEqual({ ...DEFAULTS, autoplay: true, problem });
});
