import { type Command, Option } from 'commander';
import { messageOf, ReviewError } from '../errors.js';
import { flag, type ValueKind } from '../options/values.js';

/** Adds `--name` and `--no-name`. With neither given, the value stays undefined. */
export function addSwitch(command: Command, name: string, description: string): Command {
  return command.option(`--${name}`, description).addOption(new Option(`--no-${name}`).hideHelp());
}

/** Reads the value of a flag that is not in the option table. */
export function parseFlag<T>(name: string, kind: ValueKind<T>, typed: string): T {
  try {
    return kind.parse(typed);
  } catch (error) {
    throw new ReviewError('options', `The option ${name} ${messageOf(error)}`.replace(/(?<![.?])$/, '.'));
  }
}

function truthOf(word: string | undefined): boolean | undefined {
  try {
    return flag.parse(word);
  } catch {
    return undefined;
  }
}

/** Makes each flag one word. `--x false` becomes `--no-x`, since an optional value would swallow a file argument. */
export function normaliseArguments(args: readonly string[], options: readonly Option[]): string[] {
  const find = (name: string): Option | undefined => options.find(({ long, short }) => [long, short].includes(name));
  const spelt: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (arg === '--') return [...spelt, ...args.slice(at)];
    const [, name = '', attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (find(`--no-${name}`)) {
      const following = attached === undefined ? truthOf(args[at + 1]) : undefined;
      if (following !== undefined) at++;
      const isOn = attached === undefined ? (following ?? true) : parseFlag(name, flag, attached);
      spelt.push(isOn ? `--${name}` : `--no-${name}`);
    } else if (find(arg)?.required) {
      const value = args[++at];
      // Commander would take the next flag as the value, and so drop it in silence.
      if (value === undefined || find(value.replace(/=.*/s, '')))
        throw new ReviewError('options', `The option ${name} needs a value. Give one after ${arg}.`);
      // Standing alone, a title such as "--help" would end the run with exit 0.
      spelt.push(name ? `${arg}=${value}` : arg + value);
    } else {
      // The value of a misspelt flag may be a key, and commander would print it.
      spelt.push(name && !find(`--${name}`) ? `--${name}` : arg);
    }
  }
  return spelt;
}
