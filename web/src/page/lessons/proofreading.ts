/** Finds the faults in every step of a teacher's lesson, before a class meets them. */
import { render } from 'lit';
import type { CallOptions } from '../../engine/client';
import type { Engine } from '../../engine/engine';
import { GrundyError, isAboutInput, orFault } from '../../engine/error';
import { orRefusal } from '../../state/homework/fields';
import { findFacts } from '../../state/lessons/facts';
import { readLesson, type Lesson, type Step } from '../../state/lessons/lesson';
import { reasonOf } from '../../text/message';
import { say } from '../../text/say';
import { summon } from '../../widgets/base/summon';
import { attributesOf, blocksOf, createWidget } from './sitting';
import { lessonText } from './step';

/** Only a widget knows what it can show. So each is run, out of sight, and so is each figure in the text. */
function widgetErrors(
  step: Step,
  games: string,
  place: ParentNode,
  signal?: AbortSignal,
): Promise<GrundyError[]> {
  const box = Object.assign(document.createElement('div'), { hidden: true });
  render(
    [
      blocksOf(step, 'text').map(({ markdown }) => lessonText(markdown)),
      blocksOf(step, 'widget').map((block) => createWidget(block.tag, attributesOf(block, games))),
    ],
    box,
  );
  const widgets = [...box.querySelectorAll<HTMLElement>('*')].filter(({ localName }) =>
    localName.startsWith('grundy-'),
  );
  const endings = widgets.map(
    (widget) =>
      new Promise<unknown>((resolve) => {
        const end = (event: Event): void =>
          resolve((event as CustomEvent<{ error?: unknown } | undefined>).detail?.error);
        for (const type of ['grundy-ready', 'grundy-error']) widget.addEventListener(type, end);
        signal?.addEventListener('abort', end);
      }),
  );
  place.append(box);
  box.querySelectorAll<HTMLElement>(':not(:defined)').forEach(summon);
  return Promise.all(endings).then((errors) => {
    box.remove();
    return errors.filter(isAboutInput);
  });
}

const commentFaults = ({ openComments }: Lesson): string[] =>
  openComments.map((line) =>
    say('Line {line}: this comment lacks its closing {sign}.', { line, sign: '-->' }),
  );

/** `place` is where the widgets may run. `onFound` has the faults so far, since a widget may work for long. */
export async function faultsIn(
  text: string,
  place: ParentNode,
  engine: Engine,
  options: CallOptions,
  onFound?: (faults: string[]) => void,
): Promise<string[]> {
  const lesson = orRefusal(() => readLesson(text));
  if (lesson instanceof GrundyError) return [reasonOf(lesson)];
  const { facts, games, steps } = lesson;
  const findings = await orFault(findFacts(facts, engine, { ...options, games }));
  let faults = [
    ...commentFaults(lesson),
    ...(findings instanceof GrundyError ? [reasonOf(findings)] : findings.problems),
  ];
  for (const [index, step] of steps.entries()) {
    if (options.signal?.aborted) break;
    onFound?.(faults);
    const errors = await widgetErrors(step, games, place, options.signal);
    const where = { step: index + 1, title: step.title };
    faults = [
      ...faults,
      ...errors.map((error) =>
        say('Step {step}, “{title}”: {problem}', { ...where, problem: reasonOf(error) }),
      ),
    ];
  }
  return faults;
}
