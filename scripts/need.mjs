// Provides the npm packages, and sees to what else the arguments name.
import { needBrowser, needBuild, needGolly, needPackages, needTestBrowser } from './needs.mjs';

/** @type {Record<string, () => void>} */
const NEEDS = {
  build: needBuild,
  browser: needBrowser,
  'test-browser': needTestBrowser,
  golly: needGolly,
};

try {
  needPackages();
  for (const name of process.argv.slice(2)) NEEDS[name]();
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
