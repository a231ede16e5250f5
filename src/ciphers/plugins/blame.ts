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

  /** A word that is misspelt would otherwise be passed over. */
  checkNames(owner: string, given: object, known: readonly string[]): void {
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    this.check(unknown === undefined, `${owner} has "${unknown}", but takes only ${known.join(', ')}`);
  }

  /** The plug-in's function, with its errors and its wrong results turned into ours. */
  guarded<Arguments extends unknown[], Result>(
    role: string,
    work: ((...given: Arguments) => Result) | undefined,
    expected: string | ((result: Result, first: Arguments[0]) => string),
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
      if (!isSound(result, given[0]))
        throw this.error(`${role} must return ${typeof expected === 'string' ? expected : expected(result, given[0])}`);
      return result;
    };
  }
}
