// The values that a search has decoded from its input, and the limits on decoding more.
import { fileTypeOf } from '../ciphers/bytes/file-types.js';
import { tryDecoding } from '../ciphers/steps.js';
import { asBytes, type Value } from '../ciphers/value.js';
import { twinsOf } from '../solvers/chains/twins.js';
import type { Finding } from '../solvers/job.js';
import { headOf, MAX_LENGTH } from '../solvers/sample.js';
import { MAX_STEPS, Node } from './node.js';
import type { Priors } from './priors.js';

/** The most values that one search holds. */
const MAX_NODES = 500;
/** Fewer bytes may start as a file does by chance. */
const MIN_FILE_LENGTH = 24;
/** So many characters of vast values are decoded on the off chance that a further step reads them. */
const MAX_SPECULATED_LENGTH = 48_000_000;

function identityOf(value: Value): string {
  return typeof value === 'string' ? value : `\ud800${value.length} ${value.subarray(0, 256).join()}`;
}

export class Tree {
  readonly nodes: Map<string, Node> = new Map();
  /** A node that is a file of a known type. */
  file?: { node: Node; type: string };
  private speculatedLength = 0;

  constructor(private readonly priors: Priors) {}

  /** Whether there is room for one more decoding of a node that a key or a long shot leads to. */
  maySpeculateOn({ isVast, value }: Node): boolean {
    return !isVast || (value.length <= MAX_LENGTH && this.speculatedLength + value.length <= MAX_SPECULATED_LENGTH);
  }

  /** What a finding that is not final leads to. Undefined if it does not decode, or is past a limit. */
  childOf(parent: Node, finding: Finding, isHeuristic: boolean = false): Node | undefined {
    const { steps, bits, lostBits = 0, decoded, keyword, uncertain, next } = finding;
    if (next === undefined || this.nodes.size >= MAX_NODES || parent.steps.length + steps.length > MAX_STEPS) return;
    const { catalogue } = parent;
    const definitions = steps.map(({ cipher }) => catalogue.get(cipher));
    if (parent.isVast && definitions.some((each) => each.kind === 'cipher' || each.isLongShot)) {
      if (!this.maySpeculateOn(parent)) return;
      this.speculatedLength += parent.value.length;
    }
    const value = decoded ?? tryDecoding(catalogue, parent.value, steps);
    if (value === undefined) return;
    const priorBits = this.priors.after(parent, steps);
    const isRearranged = definitions.every(({ kind, keeps }) => kind === 'layer' && keeps);
    const isKeyed = definitions.some(({ kind }) => kind === 'cipher');
    const payments = isHeuristic && isKeyed && typeof value === 'string' ? parent.paymentsFor(headOf(value)) : 1;
    return new Node(catalogue, value, {
      parent,
      steps,
      bits: priorBits + payments * bits + lostBits,
      formatBits: this.priors.ofFormat(steps) + lostBits + (isKeyed ? 0 : bits),
      surprise: next.surprise + (isRearranged ? priorBits : 0),
      families: next.families,
      keyword,
      uncertain,
    });
  }

  /** What the twins of a node's last key give. They are not kept: all that is tried on them is what has read the node itself. */
  twinsOf({ origin, catalogue }: Node): Node[] {
    if (origin?.steps.length !== 1) return [];
    const { parent, steps, surprise } = origin;
    const bits = origin.bits - this.priors.after(parent, steps);
    return twinsOf(catalogue, parent.value, steps[0]).flatMap(
      ({ step, extraBits }) =>
        this.childOf(parent, { steps: [step], bits: bits + extraBits, next: { surprise } }) ?? [],
    );
  }

  /** False if the node is no decoding, or its value has been reached more cheaply. */
  add(node: Node): boolean {
    // Encoding never makes a text repeat more often, so a decoding that repeats less often is none.
    if (node.text !== '' && node.rounds < 0.9 * (node.origin?.parent.rounds ?? 0)) return false;
    const identity = identityOf(node.value);
    if (node.bits >= (this.nodes.get(identity)?.bits ?? Number.POSITIVE_INFINITY)) return false;
    this.nodes.set(identity, node);
    this.noticeFile(node);
    return true;
  }

  /** A file ends the search, unless a layer goes on to unpack it. */
  private noticeFile(node: Node): void {
    const isUnpacked = node.definitions.at(-1)?.holds === 'bytes' && node.base === node;
    if (isUnpacked && this.file?.node === node.origin?.parent) this.file = undefined;
    if (node.isText || node.value.length < MIN_FILE_LENGTH) return;
    const type = fileTypeOf(asBytes(node.value.slice(0, MIN_FILE_LENGTH)));
    if (type !== undefined && (this.file === undefined || node.bits < this.file.node.bits)) this.file = { node, type };
  }
}
