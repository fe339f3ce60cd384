/** What the engine says, as data: see engine/core/message.hpp. */
import { filled, listed } from './format';
import { playerName } from './say';

export type Message =
  | { kind: 'sentence'; pattern: string; args: Record<string, Message> }
  | { kind: 'paragraph' | 'all' | 'any' | 'series'; items: Message[] }
  | { kind: 'number' | 'value' | 'position' | 'verbatim'; text: string }
  | { kind: 'player'; text: 'left' | 'right' };

/** Fields that are English text, each with its message under `said`. */
export type Said<Field extends string, Optional extends string = never> = Record<Field, string> &
  Partial<Record<Optional, string>> & { said: Record<Field, Message> & Partial<Record<Optional, Message>> };

/** Shows the engine's ASCII spelling of a value or a position. */
export type Typesetter = (ascii: string, kind: 'value' | 'position') => unknown;

const between = (items: unknown[], gap: string): unknown[] =>
  items.flatMap((item, index) => (index === 0 ? [item] : [gap, item]));

/** The message in the reader's language: text, among whatever `typeset` gives. */
export function partsOf(message: Message, typeset: Typesetter): unknown[] {
  const parts = (inner: Message): unknown[] => partsOf(inner, typeset);
  switch (message.kind) {
    case 'sentence': {
      const args = Object.entries(message.args).map(
        ([name, arg]) => [name, arg.kind === 'number' ? BigInt(arg.text) : parts(arg)] as const,
      );
      return filled(message.pattern, Object.fromEntries(args)).flat();
    }
    case 'paragraph':
    case 'series':
      return between(message.items.map(parts), message.kind === 'series' ? ', ' : ' ').flat();
    case 'all':
    case 'any':
      return listed(message.items.map(parts), message.kind).flat();
    case 'player':
      return [playerName(message.text)];
    case 'value':
    case 'position':
      return [typeset(message.text, message.kind)];
    default:
      return [message.text];
  }
}

/** As plain text. Notation stays as the engine spells it, unless `spell` is given. */
export function textOf(message: Message, spell = (ascii: string): string => ascii): string {
  return partsOf(message, spell).join('');
}

/** An error's message in the reader's language. The page's own errors are made in it, and have no `said`. */
export const reasonOf = ({ message, said }: { message: string; said?: { message: Message } }): string =>
  said ? textOf(said.message) : message;
