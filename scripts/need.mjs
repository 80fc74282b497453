// Provides the npm packages, and sees to what else the arguments name: build, browser, golly.
import { needBrowser, needBuild, needGolly, needPackages } from './needs.mjs';

/** @type {Record<string, () => void>} */
const NEEDS = { build: needBuild, browser: needBrowser, golly: needGolly };

try {
  needPackages();
  for (const name of process.argv.slice(2)) NEEDS[name]();
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
