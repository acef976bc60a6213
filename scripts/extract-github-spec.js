// Extracts the operations that the fake GitHub serves from GitHub's OpenAPI description, which is too large to install.
//   npm install --prefix DIR @octokit/openapi
//   node scripts/extract-github-spec.js DIR/node_modules/@octokit/openapi
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OPERATIONS = [
  'actions/get-github-actions-default-workflow-permissions-repository',
  'actions/get-repo-actions-policies',
  'actions/list-repo-organization-secrets',
  'actions/list-repo-secrets',
  'issues/create-comment',
  'pulls/create-review',
  'pulls/get',
  'pulls/list-commits',
  'pulls/list-files',
  'repos/compare-commits-with-basehead',
  'repos/create-commit-status',
  'repos/get',
  'repos/get-branch',
  'repos/get-branch-rules',
  'repos/get-collaborator-permission-level',
  'repos/get-combined-status-for-ref',
  'repos/get-pull-request-review-protection',
];

const [packageDir] = process.argv.slice(2);
if (!packageDir) throw new Error('Name the folder of @octokit/openapi.');
const read = (file) => JSON.parse(readFileSync(join(packageDir, file), 'utf8'));
const spec = read('generated/api.github.com.deref.json');

const operations = {};
for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [method, { operationId, parameters, requestBody }] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operationId)) continue;
    const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
    operations[operationId] = {
      method: method.toUpperCase(),
      path,
      parameters: { type: 'object', properties },
      body: requestBody?.content['application/json'].schema,
    };
  }
}
const missing = OPERATIONS.filter((id) => !(id in operations));
if (missing.length > 0) throw new Error(`The description has no ${missing.join(', ')}.`);

const credit = `From GitHub's REST API description (github/rest-api-description, MIT licence, copyright GitHub), as published in @octokit/openapi ${read('package.json').version}. Written by scripts/extract-github-spec.js.`;
// A request can have a field that is called description.
const isProse = (key, value) =>
  key === 'example' || key === 'examples' || (key === 'description' && typeof value === 'string');
const withoutProse = (key, value) => (isProse(key, value) ? undefined : value);
writeFileSync('__tests__/fakes/github/openapi.json', `${JSON.stringify({ credit, operations }, withoutProse, 2)}\n`);
