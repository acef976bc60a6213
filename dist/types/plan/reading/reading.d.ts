import type { Change, FileChange, Hunk } from '../../change/change.js';
/** The ways to read a file other than whole. */
declare const REASONS: {
    readonly cells: "notebook, read as its cells' source";
    readonly sample: "data, read as its shape and a sample";
    readonly edits: "data, read as its edits alone";
    readonly name: "deleted data, read as its name alone";
    readonly blobs: "read without its blobs, such as inlined pictures, base64 and long arrays";
    readonly shortened: "read with its overlong lines shortened";
};
/** What a model is shown of a file in place of its diff. The scanner and the file's digest still take the diff. */
export interface Reading {
    reason: (typeof REASONS)[keyof typeof REASONS];
    hunks: Hunk[];
    /** What was left out may be code or config. */
    needsPerson: boolean;
    /** The file is data or a notebook, so the lines around a hunk tell a model nothing. */
    isData: boolean;
    /** So many files of its kind change that a tool wrote even their small edits. */
    isOneOfMany?: boolean;
}
/** How each file is read, for those that are not read whole. */
export declare function readingsOf(files: readonly FileChange[], change: Change): Promise<Map<FileChange, Reading>>;
/** A sample or a cut blob must not hide an edit that is small enough to read. */
export declare function withEditsShown(file: FileChange, reading: Reading | undefined): Reading | undefined;
export declare function isOverlong(line: string): boolean;
/** A huge line that the change removes or only borders must not keep the rest from being read. */
export declare function withLinesShortened(file: FileChange, reading: Reading | undefined): Reading | undefined;
/** Whether all that the change adds to the file is data, in a format that holds nothing else. */
export declare function addsOnlyData(file: FileChange): boolean;
/** For the review: one sentence for each way in which some file was read. */
export declare function readingNotes(files: readonly {
    file: FileChange;
    reading?: Reading;
}[]): string[];
export {};
