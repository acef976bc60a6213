import type { Change } from '../../change/change.js';
export { readTrusted } from './trusted-files.js';
export interface Rule {
    path: string;
    text: string;
    weight: 'binding' | 'advisory';
}
export interface RuleBook {
    /** The rules for one reviewed path, repository-wide ones first, so that prompts share a prefix. */
    forPath(path: string): Rule[];
    /** Every rule that applies to some reviewed path. */
    all: Rule[];
    /** Sentences on the rules that were not used. */
    notes: string[];
    /** The binding rules that did not fit or did not decode, so that nobody checked the change against all of them. */
    unchecked: string[];
    /** Whether a changed path is, or would become, a rule file. */
    governs(path: string): boolean;
}
/** Characters of rules for one path. */
export declare const RULE_BUDGET = 60000;
export declare function loadRules(request: {
    change: Change;
    paths: string[];
    reviewed: string[];
}): Promise<RuleBook>;
