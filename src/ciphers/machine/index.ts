import { enigma } from './enigma.js';

export const machineFamily = [enigma] as const;
