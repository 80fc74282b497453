// What a first visit does not need. It is one module, since each further one splits the rest further.
export { isZip, rulesInArchive } from '../formats/archive';
export { readPattern } from '../formats/read';
export { readRuleSource, withRules } from '../formats/rule-sources';
export { fromLink } from '../storage/link';
export { patternText } from '../storage/text';
export { pathOf } from './tools/path';
export { TOOLS } from './tools/tools';
