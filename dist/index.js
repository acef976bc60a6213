import { runAction } from './bundle/index.js';

process.exitCode = await runAction(process.env);
