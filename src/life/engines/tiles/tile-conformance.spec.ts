import { LIMITS } from '../../common/limits';
import type { Laws } from '../../rules/laws';
import { planeEdges, stripEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { TileEngine } from './tile-engine';

const create = (laws: Laws) => new TileEngine(laws, LIMITS.defaultEngineBytes);

describeConformance('The tiled engine on the plane', { create, edges: planeEdges, runs: 5 });
describeConformance('The tiled engine on a strip', { create, edges: stripEdges, runs: 5 });
