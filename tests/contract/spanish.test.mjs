// Answers typed in Spanish, and the ready sheets in each language. The verdicts are model-labelled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  compiled,
  readPo,
  translatedLanguages,
  translationsIn,
} from '../../scripts/lib/catalogue/translations.ts';
import { fromReady, READY_SHEETS, readySheets } from '../../web/src/state/homework/ready-sheets.ts';
import { packSheet, readSheet } from '../../web/src/state/homework/sheet.ts';
import { catalogues, inLanguage } from '../../web/src/text/language.ts';
import { solvedSheet } from '../support/homework.mjs';
import { engine } from './support.mjs';

/** A question, its right answers, its wrong ones, and right ones that may be asked about but are never wrong. */
const ANSWERS = [
  [
    { ask: 'outcome', position: 'nim(1,2,3)' },
    'segundo jugador ¦ Gana el segundo jugador. ¦ el segundo ¦ posición P ¦ Es una posición P ¦ pierde el primero ¦ P porque la suma nim es 0',
    'primer jugador ¦ gana el primero ¦ pierde el segundo',
    'no gana el primero ¦ el 2º ¦ 2.º jugador ¦ perdedora ¦ el que no empieza ¦ el primero no gana ¦ quien empieza pierde',
  ],
  [
    { ask: 'outcome', position: '{2|1}' },
    'Izquierda ¦ gana Izquierda, empiece quien empiece ¦ pierde Derecha',
    'Derecha ¦ primer jugador',
    'I ¦ Izq. ¦ azul ¦ Izquierda, si empieza o no',
  ],
  [
    { ask: 'compare', a: '^', b: '*' },
    'confuso con ¦ G es confuso con H ¦ confusos',
    'iguales ¦ G es mayor que H',
    'ni mayor ni menor ¦ no es igual',
  ],
  [
    { ask: 'move', position: 'sub{1,2,3}(21)' },
    'quitar 1 ¦ Quito una ficha ¦ dejar 20 ¦ 21 a 20 ¦ de 21 a 20 ¦ quitar 1 del montón de 21 y dejar 20',
    'quitar 2 ¦ ninguna',
    'sacar 1 ¦ quedan 20 ¦ mover a 20',
  ],
  [
    { ask: 'move', position: 'nim(3,4,5)' },
    'quitar 2 del montón de 3 ¦ quitar dos del primer montón ¦ dejar 1, 4 y 5',
    'quitar 2 del segundo montón',
    '3 a 1 ¦ dejar 1 en el primer montón ¦ dejar el montón de 3 en 1 ¦ dejar 1 del montón de 3',
  ],
  [
    { ask: 'move', position: 'wythoff(4,5)' },
    'quitar 3 de ambos ¦ quitar 3 de ambos montones',
    'quitar 1 de ambos',
    'quitar 3 de los dos ¦ quitar 3 de los dos montones ¦ quitar 3 de cada uno',
  ],
  [
    { ask: 'move', position: 'kayles(7)' },
    '7 a 3 + 3',
    '',
    'dividir el montón de 7 en 3 y 3 ¦ dejar dos montones de 3 ¦ dejar 3 y 3 ¦ quitar el del medio',
  ],
  [
    { ask: 'moves', position: 'nim(2,2)' },
    'ninguna ¦ No hay jugada ganadora',
    'quitar 1 del primer montón',
    'no hay ¦ no existe ¦ nada',
  ],
  [
    { ask: 'p-positions', rule: 'sub{1}' },
    'pares ¦ los montones pares ¦ múltiplos de 2',
    'impares',
    'no impares ¦ todos salvo los impares ¦ de dos en dos',
  ],
  [
    { ask: 'p-positions', rule: 'sub{2,3}' },
    '0 o 1 mod 5 ¦ 0 y 1 módulo 5',
    '0 o 1 mod 5, excepto 6, y también 2',
    'los múltiplos de 5 y los siguientes ¦ múltiplos de 5 y el siguiente',
  ],
  [
    { ask: 'value', position: '{2|3}' },
    'dos y medio ¦ cinco medios ¦ el valor es 5/2',
    'un medio',
    '2,5 ¦ 2,50 ¦ 2’5 ¦ 2 y 1/2 ¦ G = 2,5 ¦ dos coma cinco',
  ],
  [{ ask: 'value', position: '{0|*}' }, 'arriba', 'estrella', 'un arriba'],
  [
    { ask: 'canonical-form', position: '{5/2,0|1}' },
    '{2.5|1}',
    '{3,5|1}',
    '{2,5|1} ¦ {2,5 | 1} ¦ 1,75 ± 0,75',
  ],
  [{ ask: 'mean', position: '{4|1}' }, '2,5 ¦ dos y medio', '1,5', '2,500'],
  [{ ask: 'number', key: '1500' }, '1500', '1.400', '1.500 ¦ 1 500 ¦ mil quinientos'],
  [{ ask: 'nim-sum', set: '1024, 3' }, '1027 ¦ 1 027', '', '1.027'],
  [
    { ask: 'mex', set: '0, 1, 2' },
    'tres ¦ el mex es 3 ¦ 3 porque 0, 1 y 2 están',
    'cuatro',
    'es el 3, no el 4',
  ],
  [{ ask: 'condition', rule: 'sub{1}' }, 'n es par', 'n es impar', 'n no es impar'],
  [{ ask: 'true-false', key: 'true' }, 'verdadero ¦ V ¦ Sí', 'falso', 'cierto ¦ no es falso'],
  [{ ask: 'choices', options: '1\n2', key: 'none' }, 'ninguna', '', 'ni A ni B'],
];

test('an answer in Spanish words or numerals is read, or is asked about, and a right one is never wrong', async () => {
  const expected = [/^correct$/, /^incorrect$/, /^(?:correct|unreadable)$/];
  const found = [];
  for (const [question, ...lists] of ANSWERS) {
    for (const [index, list] of lists.entries()) {
      for (const answer of list.split(' ¦ ').filter(Boolean)) {
        const { verdict, feedback } = await engine.check(question, answer);
        if (!expected[index].test(verdict))
          found.push(`${question.ask} “${answer}”: ${verdict}. ${feedback}`);
      }
    }
  }
  assert.deepEqual(found, []);
});

for (const language of translatedLanguages()) {
  test(`the ready sheets give the same numbers and answers in ${language} as in English`, async () => {
    catalogues()[language] = compiled(translationsIn(readPo(language)));
    const numbers = (text) => text.replace(/game\{.*?\}(?=\(|$)|[^\d,]/gs, '');
    const paper = async (ready) =>
      (await solvedSheet(engine, readSheet(packSheet(fromReady(ready))), 'Student A')).map(
        ({ question, answer }) => [
          question.ask,
          ...[question.position, question.set, question.to, question.key, answer].map((text) =>
            numbers(text ?? ''),
          ),
        ],
      );
    for (const [index, sheet] of inLanguage(language, readySheets).entries()) {
      assert.equal(sheet.language, language);
      assert.notEqual(sheet.instructions, READY_SHEETS[index].instructions);
      assert.deepEqual(await paper(sheet), await paper(READY_SHEETS[index]), sheet.id);
    }
  });
}
