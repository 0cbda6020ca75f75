import { join } from 'node:path';
import { runCompiled } from './compiled';

// Compiling the command line would take a sixth of the time to a first answer, so the build does it.
runCompiled(join(__dirname, 'cli-main.js'));
