import { expect, test, vi } from 'vitest';
import { Clock } from '../clock.js';
import { settingsOf } from '../options.js';
import { searchApart } from './apart.js';

/** A search on a thread that says `first` at once, and `whenStopped` when it is asked to stop. */
async function searched(options, first, whenStopped = []) {
  const end = vi.fn();
  const start = (_search, listener) => {
    first.forEach(listener);
    return { stop: () => whenStopped.forEach(listener), end };
  };
  try {
    return await searchApart(start, 'Khoor', options, new Clock(settingsOf(options)));
  } finally {
    expect(end).toHaveBeenCalledOnce();
  }
}

test('progress is passed on, and then the result', async () => {
  const onProgress = vi.fn();
  const news = [{ progress: { fraction: 0.5 } }, { result: { text: 'Hello' } }];
  expect(await searched({ onProgress }, news)).toEqual({ text: 'Hello' });
  expect(onProgress.mock.calls).toEqual([[{ fraction: 0.5 }]]);
});

test('a search that is stopped hands in its best reading, with the true cause', async () => {
  const last = [{ result: { text: 'Hello', stopped: 'cancelled' } }];
  expect(await searched({ timeout: 0.01 }, [], last)).toEqual({ text: 'Hello', stopped: 'timeout' });
});

test('one that does not is cut off', async () => {
  const result = await searched({ signal: { aborted: true } }, []);
  expect(result).toMatchObject({ status: 'unsolved', text: 'Khoor', steps: [], stopped: 'cancelled' });
});

test('a thread that fails leaves the search to the caller', async () => {
  expect(await searched({}, [{}])).toBeUndefined();
});

test('an error in onProgress reaches the caller, and ends the thread', async () => {
  const onProgress = () => {
    throw new Error('mine');
  };
  await expect(searched({ onProgress }, [{ progress: {} }])).rejects.toThrow('mine');
});
