import js from '@eslint/js';
import tseslint from 'typescript-eslint';

// These give different last digits in different engines, so a replay would drift.
const INEXACT = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'exp', 'log', 'log2', 'pow', 'cbrt', 'hypot'];

const PURSE = {
  selector:
    ":matches(AssignmentExpression > .left, UpdateExpression > .argument)[computed=false][property.name='purse'][object.type!='ThisExpression']",
  message: 'The purse changes only in src/rules/road/purse.ts.',
};
const POWER = { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines differ on powers. Multiply instead.' };

export default tseslint.config(
  { ignores: ['dist', 'build', 'maps', 'screens', 'test-results', 'tests/**/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },
  {
    files: ['src/**/*.ts', 'assets/source/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      'no-restricted-syntax': ['error', PURSE],
    },
  },
  { files: ['tests/**', 'assets/source/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  {
    files: ['src/rules/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT.map((property) => ({ object: 'Math', property, message: 'Engines differ. Use whole numbers.' })),
        { object: 'Math', property: 'random', message: 'Use the generator in the state.' },
      ],
      'no-restricted-globals': ['error', 'Date', 'performance', 'window', 'document', 'navigator', 'crypto'],
      'no-restricted-syntax': ['error', POWER, PURSE],
    },
  },
  { files: ['src/rules/road/purse.ts'], rules: { 'no-restricted-syntax': ['error', POWER] } },
);
