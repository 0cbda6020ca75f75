// Settings of V8 for a process that answers questions: the command line, the language server and their benchmarks.
import { setFlagsFromString } from 'node:v8';
// Node's own modules come with bytecode, which is void once a flag has changed. So those that we use are loaded first.
import 'node:assert';
import 'node:child_process';
import 'node:crypto';
import 'node:fs/promises';
import 'node:worker_threads';
import 'node:zlib';

// V8 compiles a pattern twice: to bytecode at its first use, and to machine code at its second. Reading a filing uses
// hundreds of large patterns, all more than once. This holds for patterns made from here on, so it is imported first.
setFlagsFromString('--regexp-tier-up-ticks=0');

// Nearly all that is read stays alive. V8 would copy it several times while it doubled its young generation.
setFlagsFromString('--semi-space-growth-factor=16');

// Optimising takes a second core about as long as the answer takes the first. With less inlined, it takes half that.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
