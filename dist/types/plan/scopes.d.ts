import type { Tree } from '../change/change.js';
import { type CodeLine } from './comments.js';
/** The scope of the statements that lie in no definition. */
export declare const TOP_LEVEL = "";
/** The scope of lines that only bring in names. No name can be spelt like it. */
export declare const IMPORTS = "(imports)";
/** A line, with the outermost function or other definition that holds it. A method is a scope, and not its class. */
export interface ScopedLine extends CodeLine {
    scope: string;
    inFunction: boolean;
    /** The class whose heading or constructor it is part of. */
    setsUp?: string;
}
export declare function nameDefinedIn(text: string): string | undefined;
/** Judged by indentation and the usual shapes of a definition. What it does not recognise counts as top-level. */
export declare function scopedLinesOf(path: string, content: string): ScopedLine[];
/** Undefined where the file cannot be read. The last few are kept, since each hunk and finding of a file asks again. */
export declare function scopedLinesIn(tree: Tree, path: string): Promise<ScopedLine[] | undefined>;
