/** What the engine has found of the questions in the editor: how many variants each has, or its fault. */
import type { HomeworkCalls, Survey } from '../../engine/calls/homework';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, orFault, type Fault } from '../../engine/error';
import { drawOf } from './parts';
import type { Sheet } from './sheet-schema';

type Asked = HomeworkCalls['survey']['args'] & { games?: string };

const askedOf = (sheet: Sheet, index: number): Asked => ({
  template: drawOf(sheet, index).template,
  games: sheet.games,
});

export class Surveys {
  private readonly found = new Map<string, Survey | GrundyError>();

  /** The first question that waits for its survey. */
  next(sheet: Sheet): Asked | undefined {
    const index = sheet.questions.findIndex((_, at) => !this.of(sheet, at));
    return index < 0 ? undefined : askedOf(sheet, index);
  }

  async make(asked: Asked, engine: Engine, options: CallOptions): Promise<void> {
    const { template, games } = asked;
    const survey = await orFault(engine.call('survey', { template }, { ...options, games }));
    this.found.set(JSON.stringify(asked), survey);
  }

  /** The parts of a question share one. */
  of(sheet: Sheet, index: number): Survey | GrundyError | undefined {
    return this.found.get(JSON.stringify(askedOf(sheet, index)));
  }

  /** The fault in this very part, with its field as the `argument`. One in the whole question goes to the first. */
  faultIn(sheet: Sheet, index: number): Fault | undefined {
    const error = this.of(sheet, index);
    if (!(error instanceof GrundyError)) return undefined;
    const { part } = drawOf(sheet, index);
    if (part === undefined) return error;
    const { code, id, message, said, span, argument } = error;
    const [, at = 0, field] = /^parts\.(\d+)\.?(.*)/.exec(argument ?? '') ?? [];
    if (Number(at) !== part) return undefined;
    return { code, id, message, said, span, argument: field ?? (argument === 'prompt' ? 'stem' : argument) };
  }
}
