import type { Change, FileChange } from '../change/change.js';
import type { Options } from '../options/table.js';
/** Why no model reads a file, and what that does to the verdict. */
export declare const OMISSIONS: {
    readonly excluded: {
        readonly reason: "excluded";
        readonly effect: "none";
    };
    readonly notIncluded: {
        readonly reason: "not included";
        readonly effect: "none";
    };
    readonly lockFile: {
        readonly reason: "lock file";
        readonly effect: "none";
    };
    readonly media: {
        readonly reason: "image or font";
        readonly effect: "none";
    };
    readonly generated: {
        readonly reason: "generated";
        readonly effect: "concern";
    };
    readonly vendored: {
        readonly reason: "vendored";
        readonly effect: "concern";
    };
    readonly binary: {
        readonly reason: "binary";
        readonly effect: "concern";
    };
    readonly submodule: {
        readonly reason: "submodule";
        readonly effect: "concern";
    };
    readonly keyFile: {
        readonly reason: "key file, withheld from the model";
        readonly effect: "concern";
    };
    readonly deletedMinified: {
        readonly reason: "deleted minified code";
        readonly effect: "concern";
    };
    readonly minified: {
        readonly reason: "Minified code cannot be reviewed. Add it to `exclude`, or mark it `linguist-generated` on the base branch.";
        readonly effect: "incomplete";
    };
};
export type Omission = (typeof OMISSIONS)[keyof typeof OMISSIONS];
export interface SelectedFile {
    file: FileChange;
    omission: Omission | undefined;
    /** It is read, except for the rest of a changed line that is far too long. */
    clipped?: boolean;
}
/** Whether the team itself put the file out of scope, so that not even the checks read it. */
export declare function isOutOfScope({ omission }: SelectedFile): boolean;
export declare function selectFiles(change: Change, options: Options): Promise<SelectedFile[]>;
