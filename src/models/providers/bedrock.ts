import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk';
import type { Access } from '../access.js';
import type { Send } from '../provider.js';
import { CLIENT_OPTIONS, sendThrough } from './messages.js';

export function connect({ key, baseUrl, variable }: Access): Send {
  const awsRegion = variable('AWS_REGION') ?? variable('AWS_DEFAULT_REGION') ?? 'us-east-1';
  const baseURL = baseUrl ?? `https://bedrock-runtime.${awsRegion}.amazonaws.com`;
  const options = { ...CLIENT_OPTIONS, awsRegion, baseURL, apiKey: key ?? null };
  const awsAccessKey = variable('AWS_ACCESS_KEY_ID');
  const awsSecretKey = variable('AWS_SECRET_ACCESS_KEY');
  // With neither kind of key, the SDK asks the usual AWS credential chain.
  const client =
    awsAccessKey && awsSecretKey
      ? new AnthropicBedrock({ ...options, awsAccessKey, awsSecretKey, awsSessionToken: variable('AWS_SESSION_TOKEN') })
      : new AnthropicBedrock(options);
  return sendThrough(client.messages);
}
