// Class lists as platforms and people write them, the names that students type, and the file that goes back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GrundyError } from '../../web/src/engine/error.ts';
import { arranged, nameIn, repeatNotes, typedColumns } from '../../web/src/state/homework/class-list.ts';
import { readTable } from '../../web/src/state/homework/list-table.ts';
import { matchNames } from '../../web/src/state/homework/matching.ts';
import { platformFile } from '../../web/src/state/homework/platform-file.ts';
import { attendance } from '../../web/src/state/homework/register.ts';

const read = (text, choices) => arranged(readTable(text), choices);
const names = (text, choices) => {
  const list = read(text, choices);
  return list.students.map((row) => nameIn(row, typedColumns(list)));
};
const register = (handed, text, choices) => attendance(matchNames(read(text, choices), handed));
const rows = (handed, text, choices) => {
  const { rowOf } = matchNames(read(text, choices), handed);
  return handed.map((name) => rowOf.get(name)?.number);
};

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Nim (8),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,(read only)
"Müller, Zoë",31,0042,zm,Games,4.00,,80.00
"Smith, Jo",32,,js,Games,,EX,`;
const MOODLE = `Prénom,Nom,"Numéro d’identification",Institution,"Adresse de courriel","Devoir : Quiz (Brut)","Dernier téléchargement"
Zoë,Müller,0042,,z@example.org,4.00,1767225600
Jo,Smith,,,j@example.org,-,1767225600`;

test('a class list gives the same names however it was saved, and in any language', () => {
  for (const text of [
    'Zoë Müller\nJo Smith',
    '```\n| Name | ID |\n|---|---|\n| Zoë Müller | 1 |\n| Jo Smith | 2 |\n```',
    '\ufeffName\r\n\r\n Zoë  Müller \r\nJo Smith\r\n\r\n',
    '# Autumn\nFull name\nZoë Müller\nJo Smith',
    'Class 7b\n\nSchüler\nZoë Müller\nJo Smith',
    '1. Zoë Müller\r2. Jo Smith',
    'Zoë\tMüller\nJo\tSmith',
    'First Name,Last Name\nZoë,Müller\nJo,Smith',
    '71,Zoë Müller,z@example.org\n72,Jo Smith,j@example.org',
    'sep=;\nKlasse 7b;;\n;;\nNr;Vorname;Name\n1;Zoë;Müller\n2;Jo;Smith\n;;',
    'Class 7b\nAutumn term\nBy name\nID,Name\n1,Zoë Müller\n2,Jo Smith',
    '"First name", "Surname", "Email address"\n"Zoë", "Müller", "z@example.org"\n"Jo", "Smith", ""',
    'Student,ID,Quiz 1\n    Points Possible,,10\nZoë Müller,1,9\nJo Smith,2,8',
    'Имя,Фамилия,Почта,Тест\nДата,,,\nБаллы,,,10\nZoë,Müller,z@example.org,\nJo,Smith,j@example.org,',
    '이름,성,이메일\nZoë,Müller,z@example.org\n이름,성,이메일\nJo,Smith,j@example.org',
    MOODLE,
  ]) {
    assert.deepEqual(names(text), ['Zoë Müller', 'Jo Smith'], text);
  }
});

test('no student is lost for having a name like a heading, or merged with a namesake', () => {
  assert.deepEqual(names('Al\nNo\nName\nId'), ['Al', 'No', 'Name', 'Id']);
  assert.deepEqual(names('Pupil\nLee, Al\nLee, Bo\nEk, Cy'), ['Lee Al', 'Lee Bo', 'Ek Cy']);
  assert.deepEqual(names('Al, Bo, Cy'), ['Al', 'Bo', 'Cy']);
  assert.deepEqual(names('Al Lee\nBo Lee, Jr\nCy Lee'), ['Al Lee', 'Bo Lee, Jr', 'Cy Lee']);
  assert.deepEqual(names('First,Last,ID\nCher,,1\nJo,Smith,2\nAl,Lee,3\n,,4'), [
    'Cher',
    'Jo Smith',
    'Al Lee',
    '4',
  ]);
  const twins = read('Name;ID\nAl;007\nal;008\nAL;007');
  assert.equal(twins.students.length, 2);
  assert.match(
    repeatNotes(twins, [0]).join('\n'),
    /rows 2 and 3 .* share this name.*\nAL: on the class list more than once/,
  );
});

test('a row that was taken for the headings is a student once they hand in, or the teacher says so', () => {
  const text = 'Cher\nJo Smith\nAl Lee';
  const [{ id }] = readTable(text).rows;
  assert.deepEqual(names(text), ['Jo Smith', 'Al Lee']);
  assert.deepEqual(rows(['cher'], text), [1]);
  assert.deepEqual(names(text, { rows: { [id]: true } }), ['Cher', 'Jo Smith', 'Al Lee']);
  assert.deepEqual(rows(['cher'], text, { rows: { [id]: false } }), [undefined]);
  assert.deepEqual(names('Name\nAl\nBo', { column: 'name' }), ['Al', 'Bo']);
  assert.deepEqual(names('Smith, Jo\nLee, Al', { column: 'Column 2 + 1' }), ['Jo Smith', 'Al Lee']);
  assert.deepEqual(names(CANVAS, { column: 'Student + Student' }), ['Zoë Müller', 'Jo Smith']);
});

test('a list that is broken, not text or too long is refused', () => {
  assert.throws(() => read('Al\n"Bo\nCy'), { id: 'list-stray-quote', message: /\b2\b/ });
  assert.throws(() => read('%PDF\x01\x02 Al'), { id: 'list-not-text' });
  for (const name of ['Al\n', 'Al,'])
    assert.throws(() => read(name.repeat(6000)), { code: 'limit', id: 'list-too-long' });
});

test('a typed name is found in any column, or any two in either order', () => {
  for (const typed of ['Zoë Müller', 'müller, zoe', 'Z@example.org', '42', 'Müller 0042'])
    assert.deepEqual(rows([typed, 'Jo Smith'], MOODLE), [2, 3], typed);
  assert.deepEqual(rows(['Zoë Müller', 'js'], CANVAS), [4, 5]);
  assert.deepEqual(register(['js'], CANVAS).missing, ['Müller, Zoë']);
  assert.deepEqual(rows(['山田太郎'], '名,姓,ID\n花子,山田,1\n太郎,山田,2'), [3]);
  assert.deepEqual(register(['Jo Smith'], 'Nr;Name;Vorname\n1;Müller;Zoë\n2;Smith;Jo'), {
    missing: ['Zoë Müller'],
    unlisted: [],
    respelt: [],
  });
});

test('a name in another order or spelling ticks off the class list, and is reported', () => {
  for (const [student, listed] of [
    ['Jo Smith', 'SMITH, Jo'],
    ['Zoe Muller', 'Zoë Müller'],
    ['Jo ONeil Smith', 'Jo O’Neil-Smith'],
    ['71', '0071'],
  ]) {
    assert.deepEqual(register([student], `"${listed}"`), {
      missing: [],
      unlisted: [],
      respelt: [{ student, listed }],
    });
  }
  for (const [student, listed] of [
    ['101', '11'],
    ['राम', 'रमा'],
    ['🙂', '🙃'],
  ])
    assert.deepEqual(register([student], listed).missing, [listed]);
});

test('one hand-in never takes two rows, nor one of two that it could be, and no row takes two', () => {
  assert.deepEqual(rows(['li na'], 'Li Na\nNa Li'), [1]);
  assert.deepEqual(rows(['Li, Na'], 'Li Na\nNa Li'), [undefined]);
  assert.deepEqual(rows(['Na Li'], 'Li,Na\nNa,Li'), [2]);
  assert.deepEqual(rows(['Jo Smith', 'Jo'], 'Jo,Smith\nJo,Lee'), [1, undefined]);
  assert.deepEqual(rows(['Jo Smith'], 'Jo Smith,1\nJo Smith,2'), [undefined]);
  assert.deepEqual(rows(['Jo Smith', 'j@example.org'], MOODLE), [3, undefined]);
  assert.deepEqual(rows(['12'], 'Name,ID,Locker\nAl,12,15\nBo,13,12'), [undefined]);
  assert.deepEqual(rows(['12'], 'Name,ID,Locker\nAl,12,15\nBo,13,12', { column: 'ID' }), [2]);
});

test('any text is refused, or each of its rows is a student or is set aside with a reason', () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'ab1,;|"\t\n\r ', 'Name', 'ID'),
    maxLength: 40,
    size: 'max',
  });
  const holds = (text) => {
    try {
      const { list } = matchNames(read(text), ['a', 'b 1']);
      const kept = [...list.students, ...list.aside.keys()].flatMap(({ raw }) => raw).join('');
      assert.equal(kept.match(/\w/g)?.length, text.match(/\w/g)?.length);
    } catch (error) {
      assert.ok(error instanceof GrundyError, error);
    }
  };
  fc.assert(fc.property(texts, holds), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});

function exported(text, title, choices) {
  const gradebook = { outOf: 6.5, students: [{ student: 'Zoë Müller', points: 4.5, final: true }] };
  return platformFile(gradebook, matchNames(read(text, choices), ['Zoë Müller']), {
    id: 'sheet',
    title,
  }).split('\r\n');
}

test('Canvas gets its identifying columns untouched, the points possible, and keeps a mark that it has', () => {
  assert.deepEqual(exported(CANVAS, 'Nim'), [
    'Student,ID,SIS User ID,SIS Login ID,Section,Nim (8)',
    '"    Points Possible",,,,,6.5',
    '"Müller, Zoë",31,0042,zm,Games,4.5',
    '"Smith, Jo",32,,js,Games,EX',
    '',
  ]);
  assert.match(exported(CANVAS, '=Week')[0], /Section,'=Week$/);
  assert.match(exported(CANVAS, 'Nim', { into: 'Quiz (7)' })[0], /Section,Quiz \(7\)$/);
  assert.match(exported(CANVAS, 'Nim', { into: 'Quiz (7)', intoFor: 'other' })[0], /Section,Nim \(8\)$/);
  const wide = CANVAS.replace(/^((?:(?:".*?"|[^,\n])*,){5})/gm, `$1${','.repeat(40)}`);
  assert.match(exported(wide, 'Nim')[0], /,Nim \(8\)$/);
  const bare = CANVAS.split('\n').toSpliced(1, 2).join('\n');
  assert.match(exported(bare, 'Week')[0], /Login ID,Section,Week$/);
});

test('Moodle gets one row of headings, then its users alone, and none of its old marks', () => {
  assert.deepEqual(exported(`Course 7b\n${MOODLE}`, 'Week'), [
    'Prénom,Nom,Numéro d’identification,Institution,Adresse de courriel,Week',
    'Zoë,Müller,0042,,z@example.org,4.5',
    'Jo,Smith,,,j@example.org,',
    '',
  ]);
  assert.equal(exported(MOODLE, 'Week', { keep: 'Nom' })[1], 'Zoë,Müller,4.5');
});
