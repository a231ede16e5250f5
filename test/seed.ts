import fc from 'fast-check';

// The same cases on every run. SEED=… explores others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 44383) });
