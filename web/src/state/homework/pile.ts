/** The hand-ins that a teacher has gathered so far, kept for as long as the tab is open. */
import { say } from '../../text/say';
import { readHandIns, type Received } from './inbox';
import { recall, remember } from '../tab-memory';

const NAME = 'pile:1';

export interface Pile {
  /** What was found in files. */
  received: Received[];
  /** Pasted text. */
  codes: string;
  /** The packed sheet that they were last marked against. */
  sheet?: string;
}

export function keptPile(): Pile {
  try {
    return JSON.parse(recall(NAME)) as Pile;
  } catch {
    return { received: [], codes: '' };
  }
}

/** Says whether the browser took it. */
export const keepPile = (pile: Pile): boolean => remember(NAME, JSON.stringify(pile));

/** The ids of the hand-ins that the teacher has chosen to count. */
export const keptChoices = (): string[] => recall('counted').split(' ').filter(Boolean);
export const keepChoices = (ids: string[]): boolean => remember('counted', ids.join(' '));

export const isEmpty = ({ received, codes }: Pile): boolean => received.length === 0 && !codes.trim();

/** A folder that is dropped again, with the late work in it, adds only the late work. */
export function withReceived(pile: Pile, more: Received[]): Pile {
  const distinct = new Map([...pile.received, ...more].map((item) => [JSON.stringify(item), item]));
  return { ...pile, received: [...distinct.values()] };
}

export function inboxOf({ received, codes }: Pile): Received[] {
  return codes.trim() ? [...received, ...readHandIns(say('Pasted text'), codes)] : received;
}
