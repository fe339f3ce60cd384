// A learning platform on loopback that treats a SCORM 1.2 package as Moodle 4.1 does. The behaviour is that of
// mod/scorm: datamodels/scorm_12.js and request.js in the browser, datamodel.php and lib.php on the server.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { TYPES } from './server.mjs';

const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';

/** Runs in the player's page. `loaded` is all that it ever learns from the server. */
function runtime(loaded, address) {
  const formats = {
    'cmi.core.lesson_status': /^(passed|completed|failed|incomplete|browsed)$/,
    'cmi.core.exit': /^(time-out|suspend|logout|)$/,
    'cmi.suspend_data': /^.{0,4096}$/s,
    ...Object.fromEntries(['raw', 'min', 'max'].map((end) => [`cmi.core.score.${end}`, /^\d{1,3}(\.\d*)?$/])),
  };
  const sent = { ...loaded };
  let values;
  let leaving = false;
  addEventListener('beforeunload', () => (leaving = true));

  function store() {
    const changed = Object.keys(formats).filter((name) => values[name] !== sent[name]);
    // They count as sent from here, whatever becomes of the request.
    for (const name of changed) sent[name] = values[name];
    const body = String(new URLSearchParams(changed.map((name) => [name, values[name]])));
    if (leaving) return String(navigator.sendBeacon(address, body));
    const request = new XMLHttpRequest();
    request.open('POST', address, false);
    try {
      request.send(body);
    } catch {
      return String(navigator.sendBeacon(address, body));
    }
    return String(request.status === 200);
  }

  globalThis.API = {
    LMSInitialize() {
      const wasOpen = values !== undefined;
      values = { ...sent };
      values['cmi.core.lesson_status'] ||= 'not attempted';
      return String(!wasOpen);
    },
    LMSGetValue: (name) => values?.[name] ?? '',
    LMSSetValue(name, value) {
      const isScore = name.includes('.score.');
      if (!values || !formats[name]?.test(value) || (isScore && Number(value) > 100)) return 'false';
      values[name] = isScore ? Number(value) : value;
      return 'true';
    },
    LMSCommit: () => (values ? store() : 'false'),
    LMSFinish() {
      if (!values) return 'false';
      if (values['cmi.core.lesson_status'] === 'not attempted')
        values['cmi.core.lesson_status'] = 'completed';
      const result = store();
      values = undefined;
      return result;
    },
  };
}

/** `files` maps the names in the package to their text. */
export async function startMoodle(files) {
  const students = new Map();
  let session = 0;
  const moodle = {
    /** `down` drops every request, `lossy` drops commits alone, and `busy` answers one commit with 503. */
    network: 'up',
    /** How many commits have been stored. */
    commits: 0,
    /** The stored elements of each of a student's attempts. */
    attempts(student) {
      if (!students.has(student)) students.set(student, [{}]);
      return students.get(student);
    },
    /** By the highest attempt, to two places. It is never scaled, and completion alone records 0. */
    grade(student, maximum = 100) {
      const graded = moodle.attempts(student).filter((each) => SCORE in each || each[STATUS] === 'completed');
      const scores = graded.map((each) => Number(Number(each[SCORE] ?? 0).toFixed(2)));
      return scores.length > 0 ? Math.min(maximum, Math.max(...scores)) : undefined;
    },
    status: (student) => moodle.attempts(student).at(-1)[STATUS],
    /** The player's address. `options` may have `mode: 'browse'`, `newattempt`, or another `activity` path. */
    player: (student, options) =>
      `${moodle.origin}/player.html?${new URLSearchParams({ student, ...options })}`,
    /** Forgets everything, and refuses commits that are still on their way. */
    reset() {
      session++;
      students.clear();
      moodle.network = 'up';
    },
  };

  function player({ student, mode, newattempt, activity = 'one' }) {
    const attempts = moodle.attempts(student);
    if (newattempt && moodle.status(student) === 'completed') attempts.push({});
    mode ??= moodle.status(student) === 'completed' ? 'review' : 'normal';
    const blank = [
      'core.lesson_status',
      'core.exit',
      'suspend_data',
      'core.score.raw',
      'core.score.min',
      'core.score.max',
    ];
    const loaded = {
      ...Object.fromEntries(blank.map((name) => [`cmi.${name}`, ''])),
      ...attempts.at(-1),
      'cmi.core.student_id': student,
      'cmi.core.student_name': `Student ${student}`,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
    };
    const address = `/commit?${new URLSearchParams({ session, student, attempt: attempts.length - 1 })}`;
    return `<!doctype html><meta charset="utf-8"><body style="margin: 0">
      <script>(${runtime})(${JSON.stringify(loaded)}, ${JSON.stringify(address)})</script>
      <iframe name="sco" src="/${activity}/index.html" style="width: 100%; height: 98vh; border: 0"></iframe>`;
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, moodle.origin);
    const query = Object.fromEntries(searchParams);
    const isCommit = pathname === '/commit';
    if (moodle.network === 'down' || (moodle.network === 'lossy' && isCommit))
      return request.socket.destroy();
    if (!isCommit) {
      response.writeHead(200, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' });
      return response.end(pathname === '/player.html' ? player(query) : files[pathname.split('/')[2]]);
    }
    const elements = Object.fromEntries(new URLSearchParams(await text(request)));
    if (Number(query.session) !== session) return response.writeHead(403).end();
    if (moodle.network === 'busy') {
      moodle.network = 'up';
      return response.writeHead(503).end();
    }
    Object.assign(moodle.attempts(query.student)[query.attempt], elements);
    moodle.commits++;
    return response.end('true\n0');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  moodle.origin = `http://127.0.0.1:${server.address().port}`;
  moodle.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return moodle;
}
