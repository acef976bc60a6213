import { z } from 'zod';

// The parts of SARIF 2.1.0 that we read. Tools write null where the standard has them leave a field out.

const string = z.string().nullish();
const integer = z.number().int().nullish();
const level = z.enum(['error', 'warning', 'note', 'none']).nullish();
const message = z.object({ text: string, markdown: string, id: string, arguments: z.array(z.string()).nullish() });
const messages = z.record(z.string(), message).nullish();
const properties = z.record(z.string(), z.unknown()).nullish();
const artifactLocation = z.object({ uri: string, uriBaseId: string, index: integer });
const notifications = z.array(z.object({ level, message })).nullish();

const rule = z.object({
  id: z.string(),
  defaultConfiguration: z.object({ level }).nullish(),
  messageStrings: messages,
  shortDescription: message.nullish(),
  help: message.nullish(),
  properties,
});
const component = z.object({ name: z.string(), rules: z.array(rule).nullish(), globalMessageStrings: messages });

const physicalLocation = z.object({
  artifactLocation: artifactLocation.nullish(),
  region: z.object({ startLine: integer, endLine: integer }).nullish(),
});

const location = z.object({
  physicalLocation: physicalLocation.nullish(),
  logicalLocations: z.array(z.object({ fullyQualifiedName: string })).nullish(),
});

const result = z.object({
  ruleId: string,
  ruleIndex: integer,
  rule: z.object({ id: string, index: integer, toolComponent: z.object({ index: integer }).nullish() }).nullish(),
  kind: string,
  level,
  message,
  locations: z.array(location).nullish(),
  suppressions: z.array(z.object({ status: string })).nullish(),
  baselineState: string,
  properties,
});

const invocation = z.object({
  executionSuccessful: z.boolean().nullish(),
  workingDirectory: artifactLocation.nullish(),
  ruleConfigurationOverrides: z
    .array(z.object({ descriptor: z.object({ id: string, index: integer }), configuration: z.object({ level }) }))
    .nullish(),
  toolExecutionNotifications: notifications,
  toolConfigurationNotifications: notifications,
});

const run = z.object({
  tool: z.object({ driver: component, extensions: z.array(component).nullish() }),
  invocations: z.array(invocation).nullish(),
  originalUriBaseIds: z.record(z.string(), artifactLocation).nullish(),
  artifacts: z.array(z.object({ location: artifactLocation.nullish() })).nullish(),
  results: z.array(result).nullish(),
});

const log = z.object({ version: z.literal('2.1.0'), runs: z.array(run).min(1) });

export type SarifRun = z.infer<typeof run>;
export type SarifResult = z.infer<typeof result>;
export type SarifRule = z.infer<typeof rule>;
export type ArtifactLocation = z.infer<typeof artifactLocation>;

/** Throws unless every run in the log finished. */
export function parseSarif(text: string): SarifRun[] {
  const parsed = log.safeParse(JSON.parse(text));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new Error(`it is not SARIF 2.1.0 (${issue?.path.join('.') || 'top level'}: ${issue?.message ?? ''})`);
  }
  for (const each of parsed.data.runs) {
    // A run without `results` did not analyse anything. A clean one has an empty list.
    if (each.results && !each.invocations?.some(({ executionSuccessful }) => executionSuccessful === false)) continue;
    const [error] = errorsOf(each);
    throw new Error(`${each.tool.driver.name} did not finish its analysis${error ? ` (${error})` : ''}`);
  }
  return parsed.data.runs;
}

/** The errors that a tool reports about itself, such as a file that it could not parse. */
export function errorsOf({ invocations }: SarifRun): string[] {
  return (invocations ?? [])
    .flatMap((each) => [...(each.toolExecutionNotifications ?? []), ...(each.toolConfigurationNotifications ?? [])])
    .filter((each) => each.level === 'error')
    .map((each) => each.message.text ?? 'no message');
}
