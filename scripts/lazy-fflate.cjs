// Stands in for fflate in the command line. fflate fills large tables as it loads, which would
// slow each start, while a bundled `require` runs only when it is reached.
/* global module, require */
// eslint-disable-next-line @typescript-eslint/no-require-imports
const fflate = () => require('../node_modules/fflate/esm/browser.js');

module.exports = {
  get Inflate() {
    return fflate().Inflate;
  },
  get ZipPassThrough() {
    return fflate().ZipPassThrough;
  },
  get strFromU8() {
    return fflate().strFromU8;
  },
};
