import { runAction } from '../../src/action/main.js';

process.exitCode = await runAction(process.env);
