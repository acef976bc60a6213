import { OPTION_LIST } from './table.js';

/** The text of the config file's JSON schema. `origin` says what wrote it. */
export function configSchema(origin: string): string {
  const properties = OPTION_LIST.filter((option) => !option.operatorOnly).map((option): [string, object] => [
    option.name,
    { description: option.description, ...option.kind.jsonSchema, default: option.default },
  ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: origin,
    title: 'AI Review config file',
    type: ['object', 'null'],
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  };
  return `${JSON.stringify(schema, undefined, 2)}\n`;
}
