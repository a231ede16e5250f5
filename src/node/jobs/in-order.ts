function ignore(): void {}

/**
 * Maps a stream with up to `width()` items under way, and gives the results in order.
 * A finished result never waits for more input, and no input is read while the reader is behind.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterable<Item>,
  start: (item: Item) => Promise<Result>,
  width: () => number,
): AsyncGenerator<Result> {
  const iterator = items[Symbol.asyncIterator]();
  const running: Promise<Result>[] = [];
  let reading: Promise<IteratorResult<Item>> | undefined;
  let failure: { error: unknown } | undefined;
  let ended = false;
  try {
    while (!ended || running.length > 0) {
      if (!ended && running.length < width()) {
        reading ??= iterator.next().catch((error) => {
          failure = { error };
          return { done: true, value: undefined };
        });
        const next = await Promise.race([reading, ...running.slice(0, 1).map((first) => first.then(ignore, ignore))]);
        if (next) {
          reading = undefined;
          if (next.done) ended = true;
          else running.push(start(next.value));
          // A failure is raised when its turn comes.
          running.at(-1)?.catch(ignore);
          continue;
        }
      }
      yield await (running.shift() as Promise<Result>);
    }
    if (failure) throw failure.error;
  } finally {
    // A read from an idle pipe may never end, so it is not waited for.
    const closing = iterator.return?.().catch(ignore);
    if (!reading) await closing;
  }
}
