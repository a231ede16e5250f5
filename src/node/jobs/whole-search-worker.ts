import { workerData } from 'node:worker_threads';
import { crackWith } from '../../search/crack.js';
import { settingsOf } from '../../search/options.js';
import type { News } from '../../search/threads/apart.js';
import { receivedOptions } from '../../search/threads/sent.js';
import type { CrackProgress } from '../../search/types.js';
import type { WholeSearchData } from '../search-threads.js';

const { value, options, least, stop, port }: WholeSearchData = workerData;
const tell = (news: News): void => port.postMessage(news);
const onProgress = (progress: CrackProgress): void => tell({ progress });
const signal = {
  get aborted(): boolean {
    return Atomics.load(stop, 0) !== 0;
  },
};

try {
  tell({ result: crackWith(value, settingsOf({ ...receivedOptions(options), signal, onProgress }), least) });
} catch {
  // A caller that is blocked would not hear the worker's own error event.
  tell({});
}
