import type { Change, Tree } from '../../change/change.js';
export interface TrustedFile {
    /** As the team names it, which may be through a link. */
    path: string;
    /** Undefined for a binary, oversize or LFS file, or a link that leads nowhere. */
    text: string | undefined;
    /** Where the tree really holds it, after any links. */
    target?: string;
}
/** A path as people type it, as a path in the repository. */
export declare function repositoryPath(typed: string): string;
export declare function isWithin(path: string, folder: string): boolean;
/** Reads files and folders of one tree, following links that stay inside it. */
export declare class TrustedFiles {
    private readonly tree;
    readonly paths: string[];
    /** Every link that was followed, and its target. A change to any of them changes what is read. */
    readonly linked: Set<string>;
    private readonly files;
    constructor(tree: Tree, paths: string[]);
    /** The file at `path`, or every file below it. Empty when nothing is there. */
    open(path: string): Promise<TrustedFile[]>;
    /** One tracked file. A path in a rule's text must not open a folder, a key file, or a file that git ignores. */
    openListed(path: string): Promise<TrustedFile | undefined>;
    private follow;
    private below;
}
/** What an option names. Empty when only the change under review has it, and an error when nothing does. */
export declare function openNamed(change: Change, trusted: TrustedFiles, typed: string, option: string): Promise<TrustedFile[]>;
/** One file that an option names, from the trusted version. Undefined when only the change under review has it. */
export declare function readTrusted(change: Change, path: string, option: string): Promise<string | undefined>;
