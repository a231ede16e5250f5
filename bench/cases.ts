// Processor time over the comparison's cases, beside a release. Both builds answer every case afresh, by turns.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { type Case, casesOf } from '../eval/compare/cases.js';
import { type Answer, gradeOf } from '../eval/compare/grade.js';
import type { Row } from './measure.js';
import { ROOT, releasedFolder, SECOND_RELEASE } from './released.js';

/** The same cases as `npm run compare -- --quick`. */
const SHARE = 0.1;

async function answerOf(child: ChildProcess, { input, without }: Case): Promise<Answer> {
  child.send({ input, without });
  return (await once(child, 'message'))[0];
}

export async function* rows(): AsyncGenerator<Row> {
  const script = new URL('../eval/compare/answer.js', import.meta.url);
  const children = [ROOT, releasedFolder(SECOND_RELEASE)].map((build) => fork(script, [build], { execArgv: [] }));
  const cases = casesOf(process.env.CORPORA, 'dev', SHARE).filter(({ group }) => group !== 'unreadable');
  const solved: { group: string; ours: number; theirs: number }[] = [];
  for (const each of cases) {
    const answers = [await answerOf(children[0], each), await answerOf(children[1], each)];
    if (answers.every((answer) => answer.status === 'solved' && gradeOf(each, answer).isRight))
      solved.push({ group: each.group, ours: answers[0].milliseconds, theirs: answers[1].milliseconds });
  }
  for (const child of children) child.disconnect();
  for (const group of [...new Set(solved.map((each) => each.group)), 'all']) {
    const some = solved.filter((each) => group === 'all' || each.group === group);
    const total = (side: 'ours' | 'theirs'): number => some.reduce((sum, each) => sum + each[side], 0);
    const work = `\`crack\`, ${group}: the ${some.length} cases that both solve`;
    yield { work, beside: `\`${SECOND_RELEASE}\``, ours: total('ours'), theirs: total('theirs') };
  }
}
