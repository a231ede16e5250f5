import { type Controls, jobs, type Kind } from './jobs.js';
import type { Reply, Request } from './messages.js';

const PROGRESS_INTERVAL_MS = 50;

const reply = (message: Reply): void => postMessage(message);

const wanted = new Map<number, { aborted: boolean }>();

async function run(id: number, kind: Kind, input: unknown): Promise<void> {
  // Hear what came in meanwhile: behind a fast typist, most jobs are dropped before they start.
  await new Promise((resolve) => setTimeout(resolve));
  const signal = wanted.get(id);
  if (!signal) return;
  let reported = Number.NEGATIVE_INFINITY;
  const onProgress: Controls['onProgress'] = (progress) => {
    if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
    reported = performance.now();
    reply({ id, progress });
  };
  try {
    reply({ id, output: await jobs[kind](input as never, { signal, onProgress }) });
  } catch (error) {
    reply({ id, error: (error as Error).message });
  }
  wanted.delete(id);
}

// A first, unseen job compiles the kernels and unpacks English while the user is still reaching for the keyboard.
let queue: Promise<unknown> = jobs.crack({ text: 'Wkh nhb lv xqghu wkh pdw', options: {} }, {}).catch(() => {});

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  if (request.action === 'run') {
    wanted.set(request.id, { aborted: false });
    queue = queue.then(() => run(request.id, request.kind, request.input));
    return;
  }
  const signal = wanted.get(request.id);
  if (signal) signal.aborted = true;
  if (request.action === 'drop') wanted.delete(request.id);
});
