export type Weight = 'binding' | 'advisory';

export interface Convention {
  weight: Weight;
  /** The folder that the file covers, with a final slash, or empty for the whole repository. */
  folder: string;
  /** Its tool applies it only where its front matter says so. */
  optIn: boolean;
}

/** Each matches from the end of the folder that the file covers. Case counts: `docs/review.md` is only a page. */
const CONVENTIONS: { name: string; weight?: Weight; optIn?: true }[] = [
  { name: String.raw`(?:\.(?:claude|github)/)?REVIEW\.md`, weight: 'binding' },
  { name: String.raw`(?:\.(?:claude|gemini|github)/)?(?:AGENTS?|CLAUDE|GEMINI)\.md` },
  { name: String.raw`\.github/copilot-instructions\.md` },
  { name: String.raw`\.github/instructions/.+\.instructions\.md`, optIn: true },
  { name: String.raw`\.cursor/rules/.+\.mdc`, optIn: true },
  { name: String.raw`(?:\.cursor/)?BUGBOT\.md` },
  { name: String.raw`(?:\.(?:claude|cursor|windsurf)/rules|\.clinerules|\.rules)/.+\.md` },
  { name: String.raw`\.(?:cursorrules|windsurfrules|clinerules|rules)|\.greptile/rules\.md` },
];

const PATTERNS = CONVENTIONS.map((each) => ({ ...each, pattern: new RegExp(`(?<=^|/)(?:${each.name})$`) }));

/** How other tools read a file at this path, if they take it for rules. */
export function conventionOf(path: string): Convention | undefined {
  for (const { pattern, weight = 'advisory', optIn = false } of PATTERNS) {
    const start = path.search(pattern);
    if (start !== -1) return { weight, optIn, folder: path.slice(0, start) };
  }
  return undefined;
}

/** For a file that stands where a folder of rules would, and so may be a link to one: the folder it would cover. */
export function linkedFolderScope(path: string): string | undefined {
  const start = path.search(/(?<=^|\/)\.(?:(?:claude|cursor|windsurf)(?:\/rules)?|github\/instructions)$/);
  return start === -1 ? undefined : path.slice(0, start);
}
