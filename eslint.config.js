import js from '@eslint/js';
import tseslint from 'typescript-eslint';

// These give different last digits in different engines, so a replay would drift.
const INEXACT = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'exp', 'log', 'log2', 'pow', 'cbrt', 'hypot'];

export default tseslint.config(
  { ignores: ['dist', 'build', 'maps', 'screens', 'test-results', 'tests/**/fixtures'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },
  {
    files: ['src/**/*.ts', 'assets/source/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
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
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines differ on powers. Multiply instead.' },
      ],
    },
  },
);
