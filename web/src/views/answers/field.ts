/** What every answer control is: a view of one text in plain notation, which is the student's draft. */

export interface AnswerField {
  value: string;
  readonly: boolean;
  onInput: (value: string) => void;
  /** Asks for the answer to be marked. No control calls it for a tap. */
  onEnter: () => void;
}

/** The answer where there is no winning move, or no right option. */
export const NONE = 'none';
