import { ReviewError } from '../errors.js';
/** What one check saw. `unchecked` says why it could see nothing, and is never a pass. */
export type Result = {
    state: 'ok' | 'unchecked';
    detail: string;
} | {
    state: 'problem';
    detail: string;
    fix?: string;
};
export type Check = Result & {
    name: string;
};
export declare function ok(detail: string): Result;
export declare function unchecked(detail: string): Result;
/** Without `fix` for an error's message, which names its own remedy. */
export declare function problem(detail: string, fix?: string): Result;
/** Our own errors name a cause and a remedy, which is what a problem is. */
export declare function orError<T>(work: Promise<T>): Promise<T | ReviewError>;
