// `orthos` and `xiangliu`: how each scores a batch, and what it reports.
import { OrthosScan } from '../../operations/orthos-scan.js';
import { prepareWordlist, type Wordlist } from '../../operations/wordlist.js';
import type { XiangliuVerdict } from '../../operations/xiangliu.js';
import { XiangliuScan } from '../../operations/xiangliu-scan.js';
import { type Finding, runBatches } from '../batch.js';
import type { FileFlags } from '../flags.js';
import { loadList } from '../list-file.js';

function xiangliuFinding({ shift, certitude }: XiangliuVerdict): Finding {
  let verdict = `shift ${shift[0]}, certitude ${certitude}`;
  if (shift.length > 1) verdict = `tie between shifts ${shift.join(', ')}, each with certitude ${certitude}`;
  if (certitude === 0) verdict = `not cracked: no word matches under any shift; the text is unchanged (${verdict})`;
  return {
    shifts: certitude === 0 ? [] : shift,
    certitude,
    verdict,
    result: (message) => ({ shift, message, certitude }),
  };
}

async function loadWordlist(path: string, encoding: string | undefined): Promise<Wordlist> {
  const { readWords } = await import('../../node/input/wordlist.js');
  return loadList('--words', path, encoding, async (input) => prepareWordlist(await readWords(input)));
}

export async function xiangliu(files: string[], flags: FileFlags): Promise<void> {
  const wordlist = flags.words === undefined ? undefined : await loadWordlist(flags.words, flags.encoding);
  const createScan = (): XiangliuScan => new XiangliuScan(wordlist);
  return runBatches(files, flags, { hasCertitude: true, createScan, findingOf: xiangliuFinding });
}

function orthosFinding(shift: number | null): Finding {
  return {
    shifts: shift === null ? [] : [shift],
    verdict: shift === null ? 'not cracked: no shift gives every word; the text is unchanged' : `shift ${shift}`,
    result: ([message]) => ({ shift, message }),
  };
}

export function orthos(files: string[], flags: FileFlags & { word?: string[] }): Promise<void> {
  const createScan = (): OrthosScan => new OrthosScan(flags.word);
  return runBatches(files, flags, { hasCertitude: false, createScan, findingOf: orthosFinding });
}
