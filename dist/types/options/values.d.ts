/** How one kind of option is read. `parse` throws an Error that completes the sentence "The option …". */
export interface ValueKind<T> {
    parse: (raw: unknown) => T;
    /** Stands for the value in help; absent for a switch. */
    placeholder?: string;
    jsonSchema: Record<string, unknown>;
}
export declare function text(placeholder: string): ValueKind<string>;
export declare function matching(placeholder: string, pattern: RegExp, expected: string): ValueKind<string>;
export declare const flag: ValueKind<boolean>;
export declare function number(type: 'integer' | 'number', minimum: number, maximum: number): ValueKind<number>;
export declare function choice<const T extends string>(values: readonly T[], aliases?: Record<string, T>): ValueKind<T>;
/** Splits at lines, and at commas outside braces, brackets and parentheses, where globs use them. */
export declare function splitList(typed: string): string[];
export declare function list(placeholder: string): ValueKind<string[]>;
