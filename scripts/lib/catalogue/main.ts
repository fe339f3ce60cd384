/** Prints the translators' template, or else the patterns that are unfit for it. */
import { problemWith } from './found';
import { gather, template } from './gather';

const found = gather();
const problems = found.flatMap((each) => {
  const problem = problemWith(each);
  return problem ? `${each.place}: ${problem}` : [];
});
if (problems.length === 0) process.stdout.write(template(found));
else console.error(problems.join('\n'));
process.exitCode = problems.length === 0 ? 0 : 1;
