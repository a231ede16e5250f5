// The slow, obvious twin of the search kernel's scoring: it reads a pack into Maps, and tries every way to cut a text.
import { readHeader, readSection } from '../src/model/format.js';

function readerOf(bytes) {
  let at = 0;
  const byte = () => bytes[at++];
  const number = () => {
    const low = byte();
    return low < 128 ? low : (low & 127) + 128 * number();
  };
  return { byte, number, isDone: () => at >= bytes.length };
}

/** Gives the cost of some symbols, by n-grams of an order, when they follow `lead`. */
function gramModel(...sections) {
  const reader = readerOf(Buffer.concat(sections));
  const orders = [1, 2, 3, 4].map(() => {
    const rows = new Map();
    for (let left = reader.number(), context = 0; left > 0; left--) {
      context += reader.number();
      const backoff = reader.byte();
      rows.set(context, {
        backoff,
        costs: new Map(Array.from({ length: reader.byte() }, () => [reader.byte(), reader.byte()])),
      });
    }
    return rows;
  });
  const cost = (context, symbol) => {
    const row = orders[context.length].get(context.reduce((index, each) => 32 * index + each, 0));
    const below = () => (context.length === 0 ? 40 : cost(context.slice(1), symbol));
    return Math.min(120, row?.costs.get(symbol) ?? (row?.backoff ?? 0) + below());
  };
  return (symbols, order = 4, lead = [0, 0, 0]) =>
    symbols.reduce((sum, symbol, i) => sum + cost([...lead, ...symbols.slice(0, i)].slice(1 - order), symbol), 0);
}

function wordsOf(trie, costs) {
  const parents = [[]];
  const words = [];
  let parent = 0;
  for (const byte of trie) {
    const symbols = [...parents[parent], byte & 31];
    if (byte & 64) parents.push(symbols);
    if (byte & 128) words.push({ symbols, cost: costs[words.length], backoff: 0, followers: new Map() });
    if (byte & 32) parent++;
  }
  return words;
}

function addPairs(words, section) {
  const reader = readerOf(section);
  reader.number();
  for (let first = 0; !reader.isDone(); ) {
    first += reader.number();
    words[first].backoff = Math.max(1, reader.byte());
    for (let left = reader.number(), second = 0; left > 0; left--) {
      second += reader.number();
      words[first].followers.set(words[second], reader.byte());
    }
  }
}

export function plainModel(pack) {
  const header = readHeader(pack.read);
  const section = (name) => readSection(pack.read, header, name);
  const words = wordsOf(section('trie'), section('costs'));
  addPairs(words, section('pairs'));
  const known = new Map(words.map((word) => [word.symbols.join(), word]));
  const spelling = gramModel(section('spelling'));
  const unknownCost = Math.round(-8 * Math.log2(header.unknownShare));

  const asKnown = (before, word) => ({
    word,
    cost: before.cost + (before.word?.followers.get(word) ?? (before.word?.backoff ?? 0) + word.cost),
  });

  function readingsOf(before, piece) {
    const word = known.get(piece.join());
    return [
      ...(word ? [asKnown(before, word)] : []),
      { cost: before.cost + (before.word?.backoff ?? 0) + unknownCost + spelling([...piece, 0]) },
      { cost: before.cost + 88 + 41 * piece.length },
    ];
  }

  function readRun(before, run, joinCost) {
    if (joinCost > 0 && known.has(run.join())) return asKnown(before, known.get(run.join()));
    const best = [before];
    for (let end = 1; end <= run.length; end++) {
      const readings = best.flatMap((start, at) =>
        readingsOf({ ...start, cost: start.cost + (at > 0 ? joinCost : 0) }, run.slice(at, end)),
      );
      // Of equal costs, a known word goes first.
      best.push(readings.sort((a, b) => a.cost - b.cost || Number(!a.word) - Number(!b.word))[0]);
    }
    return best[run.length];
  }

  const symbolsOf = (text) => Array.from(text, (letter) => header.symbols.indexOf(letter) + 1);
  return {
    words,
    symbolsOf,
    spaced: gramModel(section('spaced3'), section('spaced4')),
    joined: gramModel(section('joined3'), section('joined4')),
    /** Of lower-case words without accents, and the spaces between them. */
    wordsCost: (text, joinCost) =>
      (text.match(/\S+/g) ?? []).reduce((before, run) => readRun(before, symbolsOf(run), joinCost), { cost: 0 }).cost,
  };
}
