import { CodebreakerError } from '../../errors.js';

/** Whatever goes wrong in a plug-in is reported under its name. */
export class Blame {
  constructor(readonly name: string) {}

  error(problem: string, cause?: unknown): CodebreakerError {
    return new CodebreakerError(`plug-in ${this.name}: ${problem}`, cause === undefined ? {} : { cause });
  }

  check(isSound: unknown, problem: string): asserts isSound {
    if (!isSound) throw this.error(problem);
  }

  /** The plug-in's function, with its errors and its wrong results turned into ours. */
  guarded<Arguments extends unknown[], Result>(
    role: string,
    work: ((...given: Arguments) => Result) | undefined,
    expected: string,
    isSound: (result: Result, first: Arguments[0]) => boolean,
  ): (...given: Arguments) => Result {
    if (typeof work !== 'function') throw this.error(`${role} must be a function`);
    return (...given) => {
      let result: Result;
      try {
        result = work(...given);
      } catch (error) {
        throw this.error(`${role} threw: ${String((error as Error)?.message ?? error).split('\n')[0]}`, error);
      }
      if (!isSound(result, given[0])) throw this.error(`${role} must return ${expected}`);
      return result;
    };
  }
}
