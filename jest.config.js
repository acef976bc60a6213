import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/build', '<rootDir>/.cache'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  setupFiles: ['<rootDir>/__tests__/support/clean-environment.ts'],
  // One more than the cores, since a worker often waits for git or a timer.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps the modules of every file that it ran, and starting git takes time in step with its memory.
  workerIdleMemoryLimit: '100MB',
  testTimeout: 120_000,
};
