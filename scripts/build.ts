import { bundle } from './bundles';
import { run } from './run';

const names = process.argv.slice(2);
run(() => bundle(names.length > 0 ? names : undefined));
