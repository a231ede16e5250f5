import { TABLES } from './layout';

export { CRIB, ENDS, OUTPUT, SHIFTS, TABLES, TALLIES, TEXT } from './layout';
export { decodeLines, decodeMessages, findCrib, prepareCrib } from './phrase';
export { rotate } from './rotate';
export { score, stateEnd, stateStart } from './score';
export { addEntries, clearTable } from './table';

// Untouched pages cost nothing, and growing later detaches the buffer, which slows every typed array in V8.
memory.grow(<i32>(TABLES >> 16) + 512);
