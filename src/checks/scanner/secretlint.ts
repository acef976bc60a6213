import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import type { Secret } from './secret.js';
import { tokenStrength } from './value-shapes.js';

/** For each of secretlint's rules, what every match of it starts with or near. Most changes hold none. */
export const TRIGGERS: Record<string, RegExp> = {
  '1password': /ops_ey/,
  anthropic: /sk-ant-api/,
  aws: /(?:SECRET|[Ss]ecret)_?(?:ACCESS|[Aa]ccess)/,
  databricks: /dapi[\dA-Fa-f]{32}/,
  docker: /dckr_pat_/,
  figma: /figd_/,
  github: /gh[pousr]_\w{36}|github_pat_/,
  gitlab: /glpat-/,
  grafana: /glc_|glsa_/,
  groq: /gsk_\w{52}/,
  'hashicorp-vault': /hv[sbr]\.[\w-]{90}/,
  huggingface: /hf_[A-Za-z]{34}/,
  linear: /lin_api_/,
  notion: /ntn_\d/,
  npm: /npm_\w{36}/,
  openai: /sk-(?:proj-|svcacct-|admin-|\w{20}T3BlbkFJ)/,
  sendgrid: /SG\.\w/,
  shopify: /shp(?:pa|ca|at|ss)_/,
  slack: /xox[bpaor]-|xapp-|\/[Ss][Ee][Rr][Vv][Ii][Cc][Ee][Ss]\/[Tt]\w{1,40}\/[Bb]/,
  vercel: /vc[piark]_[\dA-Za-z]{20}/,
};

const ANY_TRIGGER = Object.values(TRIGGERS)
  .map((trigger) => trigger.source)
  .join('|');

/** Rules see the text from just before a trigger, in windows longer than any token. */
const LEAD_IN = 64;
const WINDOW = 4096;

export async function findWithSecretlint(text: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  const trigger = new RegExp(ANY_TRIGGER, 'g');
  for (let hit = trigger.exec(text); hit; hit = trigger.exec(text)) {
    const from = Math.max(0, hit.index - LEAD_IN);
    const to = hit.index + WINDOW;
    for (const secret of await lint(text.slice(from, to + WINDOW), to - from)) {
      secrets.push({ ...secret, start: from + secret.start });
    }
    trigger.lastIndex = to;
  }
  return secrets;
}

/**
 * Calls the rules directly. That leaves out the filter that obeys `secretlint-disable` comments, and secretlint's
 * engine, whose profiler keeps a record of every call and searches them all on the next.
 */
async function lint(content: string, startsBefore: number): Promise<Secret[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  const secrets: Secret[] = [];
  for (const rule of rules) {
    const kind = rule.meta.id.replace('@secretlint/secretlint-rule-', '');
    if (!TRIGGERS[kind]?.test(content)) continue;
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
      ignore: () => undefined,
      report({ message, range: [start, end] }) {
        // The AWS rule's range starts at the variable's name, so the value is looked up.
        const value = kind === 'aws' ? (message.data as { KEY: string }).KEY : content.slice(start, end);
        const strength = tokenStrength(value);
        if (strength && start < startsBefore)
          secrets.push({ start: content.indexOf(value, start), value, kind, strength });
      },
    };
    await rule.create(context, {}).file?.({ content, filePath: 'text' } as SecretLintSourceCode);
  }
  return secrets;
}
