import { readRuleSource } from '../formats/rule-sources';
import { accountOf, blockAround } from './accounts';
import { Envelope } from './history/envelope';
import { HistoryEngine } from './history/history-engine';
import { historyLogic } from './history/history-logic';
import { LtlEngine } from './larger-than-life/ltl-engine';
import { provideFamilies } from './loader';
import { unzip } from './tables/archive';
import { builtInTable } from './tables/built-in/built-in';
import { defineByteLeaves } from './tables/byte-leaves';
import { readRuleFile } from './tables/rule-file';
import { lacksSymmetry } from './tables/symmetry';
import { tableLogic } from './tables/table-logic';

const FAMILIES = {
  HistoryEngine,
  LtlEngine,
  historyLogic,
  tableLogic,
  defineByteLeaves,
  builtInTable,
  readRuleFile,
  readRuleSource,
  unzip,
  lacksSymmetry,
  accountOf,
  blockAround,
  Envelope,
};

export type Families = typeof FAMILIES;

provideFamilies(FAMILIES);
