import { type ValueKind } from './values.js';
export declare const SEVERITIES: readonly ["critical", "high", "medium", "low", "info"];
export type Severity = (typeof SEVERITIES)[number];
export interface OptionSpec<T = unknown> {
    group: 'Model' | 'Scope' | 'Verdict' | 'Forge' | 'Limits' | 'Evidence' | 'Output';
    kind: ValueKind<T>;
    description: string;
    default?: T;
    /** No file in the repository may set it: it names a credential, an endpoint, a command, a file or a budget. */
    operatorOnly?: true;
}
/** Every option, once. Action inputs, flags, library fields, config keys, the schema and the docs come from here. */
declare const OPTIONS: {
    apiKey: {
        group: "Model";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    provider: {
        group: "Model";
        kind: ValueKind<"anthropic" | "amazon-bedrock" | "openai" | "none">;
        default: string;
        operatorOnly: true;
        description: string;
    };
    baseUrl: {
        group: "Model";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    model: {
        group: "Model";
        kind: ValueKind<string>;
        default: string;
        description: string;
    };
    effort: {
        group: "Model";
        kind: ValueKind<"high" | "medium" | "low" | "xhigh" | "max">;
        default: string;
        description: string;
    };
    mode: {
        group: "Model";
        kind: ValueKind<"quick" | "agentic">;
        default: string;
        description: string;
    };
    mcpServers: {
        group: "Model";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    rules: {
        group: "Scope";
        kind: ValueKind<string[]>;
        default: never[];
        description: string;
    };
    prompt: {
        group: "Scope";
        kind: ValueKind<string>;
        description: string;
    };
    include: {
        group: "Scope";
        kind: ValueKind<string[]>;
        default: never[];
        description: string;
    };
    exclude: {
        group: "Scope";
        kind: ValueKind<string[]>;
        default: never[];
        description: string;
    };
    skipDrafts: {
        group: "Scope";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    skipAuthors: {
        group: "Scope";
        kind: ValueKind<string[]>;
        default: never[];
        description: string;
    };
    severityThreshold: {
        group: "Verdict";
        kind: ValueKind<"critical" | "high" | "medium" | "low" | "info">;
        default: string;
        description: string;
    };
    enforce: {
        group: "Verdict";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    approve: {
        group: "Verdict";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    githubToken: {
        group: "Forge";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    postReview: {
        group: "Forge";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    dryRun: {
        group: "Forge";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    name: {
        group: "Forge";
        kind: ValueKind<string>;
        default: string;
        operatorOnly: true;
        description: string;
    };
    maxDiffSize: {
        group: "Limits";
        kind: ValueKind<number>;
        default: number;
        description: string;
    };
    concurrency: {
        group: "Limits";
        kind: ValueKind<number>;
        default: number;
        description: string;
    };
    maxToolRounds: {
        group: "Limits";
        kind: ValueKind<number>;
        default: number;
        description: string;
    };
    timeout: {
        group: "Limits";
        kind: ValueKind<number>;
        default: number;
        description: string;
    };
    maxCost: {
        group: "Limits";
        kind: ValueKind<number>;
        default: number;
        operatorOnly: true;
        description: string;
    };
    prices: {
        group: "Limits";
        kind: ValueKind<string[]>;
        default: never[];
        operatorOnly: true;
        description: string;
    };
    sarifInput: {
        group: "Evidence";
        kind: ValueKind<string[]>;
        default: never[];
        operatorOnly: true;
        description: string;
    };
    testReport: {
        group: "Evidence";
        kind: ValueKind<string[]>;
        default: never[];
        operatorOnly: true;
        description: string;
    };
    coverageReport: {
        group: "Evidence";
        kind: ValueKind<string[]>;
        default: never[];
        operatorOnly: true;
        description: string;
    };
    baseCoverageReport: {
        group: "Evidence";
        kind: ValueKind<string[]>;
        default: never[];
        operatorOnly: true;
        description: string;
    };
    testCommand: {
        group: "Evidence";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    walkthrough: {
        group: "Output";
        kind: ValueKind<boolean>;
        default: boolean;
        description: string;
    };
    language: {
        group: "Output";
        kind: ValueKind<string>;
        default: string;
        description: string;
    };
    sarifOutput: {
        group: "Output";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
    auditLog: {
        group: "Output";
        kind: ValueKind<string>;
        operatorOnly: true;
        description: string;
    };
};
type Table = typeof OPTIONS;
export type OptionKey = keyof Table;
type ValueOf<K extends OptionKey> = ReturnType<Table[K]['kind']['parse']>;
/** Every option after inputs, the config file and the defaults are merged. */
export type Options = {
    [K in OptionKey]: Table[K] extends {
        default: unknown;
    } ? ValueOf<K> : ValueOf<K> | undefined;
};
/** Options as a caller gives them: each in its own type, or as it would be typed. */
export type OptionValues = {
    [K in OptionKey]?: ValueOf<K> | (string & {});
};
/** The Action input, flag and config key of a library field. */
export declare function optionName(key: string): string;
export declare const OPTION_LIST: {
    key: OptionKey;
    name: string;
    group: "Model" | "Scope" | "Verdict" | "Forge" | "Limits" | "Evidence" | "Output";
    kind: ValueKind<unknown>;
    description: string;
    default?: unknown;
    /** No file in the repository may set it: it names a credential, an endpoint, a command, a file or a budget. */
    operatorOnly?: true;
}[];
export type Environment = Readonly<Record<string, string | undefined>>;
export {};
