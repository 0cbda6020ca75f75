import path from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// The invariants of docs/architecture.md. A folder of src/ imports only from those before it here.
const CORE = [
  'text',
  'period',
  'filing',
  'program',
  'glossary',
  'inference',
  'financials',
  'library',
  'query',
  'retrieval',
  'binding',
  'generation',
  'redline',
  'engine',
  'statements',
  'worksheet',
  'excel',
];
const FOLDERS = [...CORE, 'files', 'edgar', 'server', 'webview', 'extension', 'cli'];

const EDITOR = { regex: '^vscode$', message: 'Only src/extension imports vscode.' };
const PROTOCOL = {
  regex: '^vscode-(languageserver|languageclient|jsonrpc)',
  message: 'Only src/server and src/extension know the protocol.',
};
const COMMAND_LINE = { regex: '^commander$', message: 'Only src/cli knows the command line.' };
const INPUT_OUTPUT = {
  regex: '^(node:)?(fs|net|https?|child_process)(/|$)|^write-file-atomic$',
  message: 'The core does no I/O: it is handed bytes and text. Only src/inference opens its own models.',
};
const RUNTIME = { regex: '^onnxruntime', message: 'Only src/inference knows the runtime.' };

/** The folder of src/ that a relative import leads to, or "research". */
function folderOf(file) {
  const [top, folder] = path.relative(import.meta.dirname, file).split(path.sep);
  return top === 'src' ? folder : top;
}

const importOrder = {
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration, ImportExpression'({ type, source }) {
      if (!source?.value?.startsWith('.')) return;
      const from = folderOf(context.filename);
      const to = folderOf(path.resolve(path.dirname(context.filename), source.value));
      const isBarred =
        to === 'research'
          ? from !== 'cli' || type !== 'ImportExpression'
          : FOLDERS.indexOf(to) > FOLDERS.indexOf(from) || (from === 'cli' && /^(server|webview|extension)$/.test(to));
      if (isBarred) context.report({ node: source, message: `src/${from} may not import from ${to}.` });
    },
  }),
};

function forbid(folders, ...patterns) {
  const files = folders.map((folder) => `src/${folder}/**`);
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', '.vscode-test', '**/.venv']),
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  tseslint.configs.stylistic,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{js,mjs,cjs}'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  // Standard output carries results on the command line and the protocol in the server.
  { files: ['src/**'], rules: { 'no-console': 'error' } },
  { files: ['src/**'], plugins: { layout: { rules: { importOrder } } }, rules: { 'layout/importOrder': 'error' } },
  forbid(CORE, EDITOR, PROTOCOL, COMMAND_LINE, INPUT_OUTPUT, RUNTIME),
  forbid(['inference', 'files', 'edgar'], EDITOR, PROTOCOL, COMMAND_LINE),
  forbid(['server', 'webview'], EDITOR, COMMAND_LINE),
  forbid(['extension'], COMMAND_LINE),
  forbid(['cli'], EDITOR, PROTOCOL),
);
