import { openVectorIndex } from '../../src/inference/vectorIndex';
import { openMatMulIndex } from '../../src/inference/vectorIndexMatMul';
import { itSearchesExactly } from './vectorIndexContract';

describe('The ONNX Runtime index', () => itSearchesExactly(openMatMulIndex));

describe('Whichever index is installed', () => itSearchesExactly(openVectorIndex));
