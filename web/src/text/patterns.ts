/** The ways in which a sequence can repeat, in words. */
import { say } from './say';

interface Repetition {
  kind?: string;
  period?: number;
  preperiod?: number;
  saltus?: number;
}

/** The name of a pattern: "periodic, with period 3 and preperiod 8". */
export function pattern({ kind, period = 0, preperiod = 0, saltus = 0 }: Repetition): string {
  const numbers = { period, saltus, preperiod };
  if (kind === 'arithmetic')
    return say(
      'arithmetic-periodic, with period {period, number}, saltus {saltus, number} and preperiod {preperiod, number}',
      numbers,
    );
  if (kind === 'sapp')
    return say(
      'sapp, with period {period, number}, saltus {saltus, number} and preperiod {preperiod, number}',
      numbers,
    );
  return say('periodic, with period {period, number} and preperiod {preperiod, number}', numbers);
}
