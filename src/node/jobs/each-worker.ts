import { workerData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { receivedOptions } from '../../search/threads/sent.js';
import { answer, type Task } from './each-task.js';

// Tinypool puts its own data first.
const options = receivedOptions(workerData[1]);

export default function work(task: Task): unknown {
  const result = answer(task, options);
  const { buffer, length } = result.output;
  // Handing over memory spares two copies. A small output shares its memory with other buffers, so it is copied.
  const moved = length === buffer.byteLength && length > Buffer.poolSize ? [buffer] : [];
  return Tinypool.move({ [Tinypool.transferableSymbol]: moved, [Tinypool.valueSymbol]: result } as never);
}
