/** A further view of `<grundy-value>`, which is offered only for the games that it is about. */
import type { CSSResultGroup } from 'lit';
import type { Player } from '../../../engine/calls/common';
import type { ValueSummary } from '../../../engine/calls/values';
import type { CallOptions } from '../../../engine/client';
import type { Engine } from '../../../engine/engine';
import type { Label } from '../../../text/say';
import type { Stepping } from '../../../views/value/steps';
import type { Changes } from '../../base/widget';

export interface TopicContext {
  /** The answers are hidden. Steps then start at 0, and no result may be shown outside them. */
  concealed: boolean;
  stepping: Stepping;
  /** The attribute `first`. */
  first: Player;
  change: (changes: Changes) => void;
  /** Opens a position inside the game. */
  open: (position: string) => void;
  /** Loads another game. Missing where the game may not be changed. */
  load?: (position: string) => void;
}

export interface Topic {
  /** For the attributes `mode` and `hide`. */
  mode: string;
  label: Label;
  applies: (game: ValueSummary) => boolean;
  /** Asks the engine, and gives what draws its answer. A refusal is shown as a note. */
  fetch: (
    game: ValueSummary,
    engine: Engine,
    options: CallOptions,
  ) => Promise<(context: TopicContext) => unknown>;
  /** For a game that is typed as this operation, the topic comes first. */
  operations?: string[];
  styles?: CSSResultGroup;
}
