import { LIMITS } from '../../common/limits';
import { planeEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { HashLifeEngine } from './hashlife-engine';

describeConformance('HashLife', {
  create: (laws) => new HashLifeEngine(laws, LIMITS.defaultEngineBytes),
  edges: planeEdges,
});
