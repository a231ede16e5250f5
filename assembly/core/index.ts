import { TABLES } from './layout';

export { OUTPUT, TABLES, TEXT } from './layout';
export { rotate } from './rotate';

// Untouched pages cost nothing, and growing later detaches the buffer, which slows every typed array in V8.
memory.grow(<i32>(TABLES >> 16) + 512);
