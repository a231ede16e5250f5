import { parentPort, workerData } from 'node:worker_threads';
import { crack } from '../../search/crack.js';
import type { News, WholeSearch } from '../../search/threads/apart.js';
import { receivedOptions } from '../../search/threads/sent.js';

const { value, options, stop }: WholeSearch = workerData;
const tell = (news: News): void => parentPort?.postMessage(news);
const signal = {
  get aborted(): boolean {
    return Atomics.load(stop, 0) !== 0;
  },
};

tell({ result: crack(value, { ...receivedOptions(options), signal, onProgress: (progress) => tell({ progress }) }) });
