import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// The invariants of docs/architecture.md: what each folder must not know.
const EDITOR = { regex: '^vscode$', message: 'Only src/extension imports vscode.' };
const PROTOCOL = {
  regex: '^vscode-(languageserver|languageclient|jsonrpc)|^(\\.\\./)+(server|extension)/',
  message: 'Only src/server and src/extension know the protocol.',
};
const COMMAND_LINE = { regex: '^commander$|^(\\.\\./)+cli/', message: 'Only src/cli knows the command line.' };
const INPUT_OUTPUT = {
  regex: '^(node:)?(fs|net|https?|child_process)(/|$)|^write-file-atomic$|^(\\.\\./)+files/',
  message: 'The core does no I/O: it is handed bytes and text.',
};
const MODELS = {
  regex: '^onnxruntime|^(\\.\\./)+(inference|retrieval|generation|engine)/',
  message: 'Filings and programs know no model.',
};

function forbid(files, ...patterns) {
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
  forbid(['src/**'], EDITOR, PROTOCOL, COMMAND_LINE),
  forbid(['src/{question,generation,retrieval}/**'], EDITOR, PROTOCOL, COMMAND_LINE, INPUT_OUTPUT),
  forbid(['src/{filing,program}/**'], EDITOR, PROTOCOL, COMMAND_LINE, INPUT_OUTPUT, MODELS),
  forbid(['src/{cli,training}/**'], EDITOR, PROTOCOL),
  forbid(['src/{server,webview}/**'], EDITOR, COMMAND_LINE),
  forbid(['src/extension/**'], COMMAND_LINE),
);
