import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of `src`, lowest first. Each may import only from those before it. */
const LAYERS = [
  'text',
  'options',
  'network',
  'change',
  'governance',
  'models',
  'plan',
  'findings',
  'verdict',
  'checks',
  'agents',
  'report',
  'forges',
  'state',
  'publish',
  'run',
  'review.js',
  'mcp',
  'cli',
  'action',
];

const importDirection = LAYERS.slice(0, -1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})(/|$)`,
            message: `${layer} may import only from the layers before it in eslint.config.js.`,
          },
        ],
      },
    ],
  },
}));

/** A forge's folder bears its name. */
const FORGES = readdirSync(`${import.meta.dirname}/src/forges`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const FORGE = `(${FORGES.join('|')})`;

const forgeNames = {
  files: ['src/**/*.ts'],
  // The Action runs on one forge, and the scanner names kinds of token.
  ignores: [`src/forges/{${FORGES.join(',')}}/**`, 'src/forges/registry.ts', 'src/action/**', 'src/checks/scanner/**'],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...[
        `Literal[value=/^${FORGE}$/]`,
        `Identifier[name=/^${FORGE}(_|$)|^(GH|BB)_/i]`,
        `Literal.source[value=/\\u002F${FORGE}\\u002F/]`,
      ].map((selector) => ({ selector, message: 'Only its own folder knows a forge. Ask src/forges/registry.ts.' })),
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'build', '.cache'] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.js', '**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  { files: ['__tests__/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  importDirection,
  forgeNames,
);
