import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})/`,
  message: 'Dependencies point one way: text, engine, state, views, widgets, then the page or the command.',
});
const ownEngine = {
  regex: '/engine/(create|connect|host/)',
  message: 'That would start a second engine. Use sharedEngine().',
};
const anyEngine = {
  regex: '/engine/(create|connect|host/|global$|engine$|client$)',
  message: 'Views never call the engine: they take its results as data.',
};

/** What each folder of web/src must not import. */
const FORBIDDEN = {
  text: [folders('engine', 'state', 'views', 'widgets', 'page', 'cli', 'entries')],
  engine: [folders('state', 'views', 'widgets', 'page', 'cli', 'entries')],
  state: [folders('views', 'widgets', 'page', 'cli', 'entries'), ownEngine],
  views: [folders('widgets', 'page', 'cli', 'entries'), anyEngine],
  widgets: [folders('page', 'cli', 'entries'), ownEngine],
  page: [folders('cli', 'entries'), ownEngine],
  cli: [folders('widgets', 'page', 'entries'), ownEngine],
};

export default defineConfig(
  { ignores: ['.tools', 'build', 'dist'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, Grundy: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    // Lit calls a template's listeners with the element as `this`.
    files: ['web/src/{widgets,page}/**/*.ts'],
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['web/src/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name=/^(say|rich|fault|told|textOf|allOf|anyOf|eitherOf|grouped|playerName|spoken)$/]' +
            ':not(:function *, PropertyDefinition[static=false] *)',
          message: 'Make a message when it is used, not when its module loads: the language may change.',
        },
      ],
    },
  },
  Object.entries(FORBIDDEN).map(([folder, patterns]) => ({
    files: [`web/src/${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  })),
);
