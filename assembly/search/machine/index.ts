export { followMenu, runBombe } from './bombe';
export { annealPlugs, climbPlugs, settingCost } from './plugs';
export { wireScrambler } from './scrambler';
export { sieveSettings } from './sieve';
