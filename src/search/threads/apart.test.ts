import { describe, expect, test, vi } from 'vitest';
import { Clock } from '../clock.js';
import { settingsOf } from '../options.js';
import { searchApart } from './apart.js';

describe.each([true, false])('where the caller blocks: %s', (blocks) => {
  /** A search on a thread that says `first` at once, and `whenStopped` when it is asked to stop. */
  async function searched(options, first, whenStopped = [], threads = 1) {
    const [inbox, end] = [[...first], vi.fn()];
    const start = () => ({ takeNews: () => inbox.shift(), sleep() {}, stop: () => inbox.push(...whenStopped), end });
    const run = searchApart(start, { value: 'Khoor', options, least: 0 }, new Clock(settingsOf(options)), blocks);
    try {
      for (let step = run.next(); ; step = run.next()) {
        if (step.done) return step.value;
        expect(blocks).toBe(false);
        await step.value;
      }
    } finally {
      expect(end).toHaveBeenCalledTimes(threads);
    }
  }

  /** A signal that is aborted once it has been asked so many times. */
  function abortedAfter(times) {
    let asked = 0;
    return {
      get aborted() {
        return asked++ >= times;
      },
    };
  }

  test('progress is passed on, and then the result', async () => {
    const onProgress = vi.fn();
    const news = [{ progress: { fraction: 0.5 } }, { result: { text: 'Hello' } }];
    expect(await searched({ onProgress }, news)).toEqual({ text: 'Hello' });
    expect(onProgress.mock.calls).toEqual([[{ fraction: 0.5 }]]);
  });

  test('a search that is stopped hands in its best reading, with the true cause', async () => {
    const last = [{ result: { text: 'Hello', stopped: 'cancelled' } }];
    expect(await searched({ timeout: 0.2 }, [], last)).toEqual({ text: 'Hello', stopped: 'timeout' });
  });

  test('one that does not is cut off', async () => {
    const result = await searched({ signal: abortedAfter(2) }, []);
    expect(result).toMatchObject({ status: 'unsolved', text: 'Khoor', steps: [], stopped: 'cancelled' });
  });

  test('no thread is started once the clock has stopped', async () => {
    const result = await searched({ signal: { aborted: true } }, [], [], 0);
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
});
