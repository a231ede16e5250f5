// A small neural network: one hidden layer of rectified units, and a softmax over the kinds of ciphertext.

/** For each unit of a layer: its weight for each input, and last its bias. */
export type Weights = readonly ArrayLike<number>[];

export interface Network {
  hidden: Weights;
  output: Weights;
}

export function weighted(layer: Weights, inputs: readonly number[]): number[] {
  return layer.map((weights) => {
    let sum = weights[inputs.length];
    for (let i = 0; i < inputs.length; i++) sum += weights[i] * inputs[i];
    return sum;
  });
}

export function activations({ hidden }: Network, features: readonly number[]): number[] {
  return weighted(hidden, features).map((sum) => Math.max(0, sum));
}

export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** The chance of each kind. */
export function predict(network: Network, features: readonly number[]): number[] {
  return softmax(weighted(network.output, activations(network, features)));
}

/** A weight is stored in two bytes, in 256ths. */
export const UNIT: number = 256;

export function unpacked(rows: readonly string[]): Weights {
  return rows.map((row) => {
    const bytes = new DataView(Uint8Array.from(atob(row), (byte) => byte.charCodeAt(0)).buffer);
    return Float64Array.from({ length: bytes.byteLength / 2 }, (_, i) => bytes.getInt16(2 * i) / UNIT);
  });
}
