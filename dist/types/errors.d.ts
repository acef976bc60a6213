export type ErrorCode = 'options' | 'input' | 'too-large' | 'git' | 'forge' | 'head-moved' | 'aborted' | 'internal';
/** A failure that ends a run. Its message is one line that names the cause and the remedy. */
export declare class ReviewError extends Error {
    readonly code: ErrorCode;
    readonly name: string;
    /** 0 where `enforce: false` forgives the failure. */
    exitCode: 0 | 2;
    constructor(code: ErrorCode, message: string, options?: ErrorOptions);
}
export declare function messageOf(error: unknown): string;
