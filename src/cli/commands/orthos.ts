import { OrthosScan } from '../../operations/orthos-scan.js';
import { type Finding, runBatches } from '../batch.js';
import type { FileFlags } from '../flags.js';

function findingOf(shift: number | null): Finding {
  return {
    shifts: shift === null ? [] : [shift],
    verdict: shift === null ? 'not cracked: no shift gives every word; the text is unchanged' : `shift ${shift}`,
    result: ([message]) => ({ shift, message }),
  };
}

export function run(files: string[], flags: FileFlags & { word?: string[] }): Promise<void> {
  return runBatches(files, flags, { hasCertitude: false, createScan: () => new OrthosScan(flags.word), findingOf });
}
