/** Reads a subcommand's words. Node's own parser would take the games `-1` and `-v` for options. */
import { UsageError } from './failure';

export interface Option {
  /** What the help calls its value, such as `N`. A switch has none. */
  value?: string;
  help: string;
}

export interface Syntax {
  name: string;
  /** Such as `RULE`. The last may end in `...`, for one or more. */
  operands: string[];
  options: Record<string, Option>;
}

export const JSON_OPTION: Option = { help: 'print the result as JSON' };
export const MISERE_OPTION: Option = { help: 'the player who makes the last move loses' };

export class Arguments {
  readonly operands: string[] = [];
  private readonly options = new Map<string, string[]>();

  constructor(syntax: Syntax, words: string[]) {
    const rest = [...words];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      const [, name, attached] = /^--(\p{L}[\p{L}-]*)(?:=(.*))?$/su.exec(word) ?? [];
      if (word === '--') this.operands.push(...rest.splice(0));
      else if (name === undefined) this.operands.push(word);
      else this.options.set(name, [...this.all(name), optionValue(syntax, name, attached, rest)]);
    }
    checkOperands(syntax, this.operands);
  }

  /** An operand that the syntax requires. */
  operand(index: number): string {
    return this.operands[index] ?? '';
  }

  has(name: string): boolean {
    return this.options.has(name);
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  /** Each value of an option that may be given more than once. */
  all(name: string): string[] {
    return this.options.get(name) ?? [];
  }

  /** Digits, which may be grouped (`1,000,000`) or have an exponent (`1e6`, `10^6`). */
  whole(name: string): bigint | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text)) return BigInt(text.replace(/[,_]/g, ''));
    const [, digits = '1', exponent] = /^(?:(\d+)e|10\^)(\d\d?)$/i.exec(text) ?? [];
    if (exponent !== undefined) return BigInt(digits) * 10n ** BigInt(exponent);
    throw new UsageError(`--${name} takes a whole number, such as 100, and not “${text}”.`);
  }

  count(name: string): number | undefined {
    const whole = this.whole(name);
    if (whole !== undefined && whole > Number.MAX_SAFE_INTEGER)
      throw new UsageError(`--${name} is too large.`);
    return whole === undefined ? undefined : Number(whole);
  }

  choice<Choice extends string>(name: string, choices: Choice[]): Choice | undefined {
    const text = this.text(name);
    const chosen = choices.find((choice) => choice === text?.toLowerCase());
    if (text === undefined || chosen) return chosen;
    throw new UsageError(`--${name} takes ${choices.join(' or ')}, and not “${text}”.`);
  }
}

function optionValue(syntax: Syntax, name: string, attached: string | undefined, rest: string[]): string {
  const option = Object.hasOwn(syntax.options, name) ? syntax.options[name] : undefined;
  if (!option) throw new UsageError(`“${syntax.name}” has no option --${name}.`);
  if (!option.value) {
    if (attached !== undefined) throw new UsageError(`--${name} takes no value.`);
    return '';
  }
  const value = attached ?? rest.shift();
  if (value === undefined) throw new UsageError(`--${name} needs a value: --${name} ${option.value}.`);
  return value;
}

function checkOperands({ name, operands }: Syntax, given: string[]): void {
  const missing = operands[given.length];
  if (missing) throw new UsageError(`“${name}” needs ${missing}.`);
  if (given.length > operands.length && !operands.at(-1)?.endsWith('...')) {
    const got = given.map((word) => `“${word}”`).join(', ');
    if (operands.length === 0) throw new UsageError(`“${name}” takes only options, but got ${got}.`);
    throw new UsageError(
      `“${name}” takes only ${operands.join(' and ')}, but got ${got}. ` +
        'Put quotes round any text with spaces, braces or stars, or the shell will rewrite it.',
    );
  }
  if (given.filter((word) => word === '-').length > 1) {
    throw new UsageError('Only one operand can be “-”, for standard input.');
  }
}
