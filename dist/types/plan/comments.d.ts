/** One line of a file, with its code and its comment apart. */
export interface CodeLine {
    /** The line without its comment. */
    text: string;
    /** The same, without any white space that has no meaning. Empty where the line has no code. */
    code: string;
    comment: string;
    /** Infinite on a line that continues a string. */
    indent: number;
}
export declare const TEMPLATE_NAME: RegExp;
/** Tells code from comments, in the syntax that the file's name implies. Prose is all comment. */
export declare function codeLinesOf(path: string, content: string): CodeLine[];
/** The lines whose code is in none of the others. */
export declare function without<Line extends CodeLine>(lines: Line[], others: Line[]): Line[];
/** Their code, which is the same however it is wrapped. */
export declare function joined(lines: readonly CodeLine[]): string;
