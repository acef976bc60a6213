import { type Comparison, type FileChange } from '../../change/change.js';
import { type Piece } from '../pieces.js';
import { type FileEdit } from './file-edit.js';
import { type Lines } from './inputs.js';
/** A function or other scope that a verification rested on. Without `scope`, it is the whole file. */
export interface CodeScope {
    file: string;
    scope?: string;
    /** The names that the evidence uses. */
    names?: string[];
}
type Mask = (comparison: Comparison) => Promise<FileChange[]>;
/**
 * What differs between an earlier commit and the head, whether a push or the base brought it. It reads the code
 * unmasked, so only `piecesOf` gives text that may be shown.
 */
export declare class Edits {
    private readonly comparison;
    private readonly byPath;
    private readonly mask;
    private readonly inputs;
    private masked;
    private constructor();
    static of(comparison: Comparison, mask: Mask): Promise<Edits>;
    get changesCode(): boolean;
    get files(): readonly FileChange[];
    in(path: string): FileEdit | undefined;
    /** Whether a model that read the piece again could say something else of it. */
    affectPiece(piece: Piece): Promise<boolean>;
    affectLines(lines: Lines): Promise<boolean>;
    affectScope({ file, scope, names }: CodeScope): boolean;
    /** The edited files: those in `first`, those that affect the lines, those in `then`, and the rest. */
    pathsFor(lines: Lines, { first, then }: Record<'first' | 'then', string[]>): Promise<string[]>;
    /** The edits to these files, with secrets masked. */
    piecesOf(paths: readonly string[]): Promise<Piece[]>;
    private inputsOf;
}
export {};
