import type { Command } from 'commander';
import picocolors from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { choice } from '../../options/values.js';
import { oneLine, printable } from '../../text/printable.js';
import { parseFlag } from '../switches.js';
import { print, type Terminal } from '../terminal.js';

const FORMAT = choice(['terminal', 'json']);

export type Colour = 'red' | 'yellow' | 'green' | 'dim' | 'bold';

/** Lines for a terminal. Whatever goes in stays text, and stays on its own line. */
export class Page {
  private readonly lines: string[] = [];
  private readonly paint: Record<Colour, (text: string) => string>;

  constructor(private readonly screen: Pick<Terminal, 'colour' | 'width'>) {
    this.paint = picocolors.createColors(screen.colour);
  }

  heading(text: string): void {
    this.gap();
    this.lines.push(this.paint.bold(printable(oneLine(text))));
  }

  gap(): void {
    if (this.lines.length > 0) this.lines.push('');
  }

  /** Wraps `text` beside `lead`, which is ours and takes the colour. */
  line(text: string, lead = '', colour?: Colour): void {
    const room = Math.max(30, this.screen.width - lead.length);
    const rows = wrapAnsi(printable(oneLine(text)), room).split('\n');
    const first = colour ? this.paint[colour](lead) : lead;
    // Wrapping can bring a workflow command to the start of a row.
    this.lines.push(...rows.map((row, index) => (index === 0 ? first : ' '.repeat(lead.length)) + printable(row)));
  }

  /** Columns of our own words and figures: the first to the left, the others to the right. */
  table(rows: string[][]): void {
    const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    for (const row of rows) {
      const cells = row.map((cell, column) =>
        column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)),
      );
      this.lines.push(`  ${cells.join('  ')}`);
    }
  }

  toString(): string {
    return this.lines.join('\n');
  }
}

/** Checks `--format` now, before any work, and returns the way to print the result. */
export function printerFor<T>(
  command: Command,
  terminal: Terminal,
  draw: (result: T, page: Page) => void,
): (result: T) => Promise<void> {
  const format = parseFlag('format', FORMAT, command.opts<{ format?: string }>().format ?? 'terminal');
  return (result) => {
    if (format === 'json') return print(terminal, `${JSON.stringify(result, undefined, 2)}\n`);
    const page = new Page(terminal);
    draw(result, page);
    return print(terminal, `${page.toString()}\n`);
  };
}
