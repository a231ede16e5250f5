// Wraps each pack in a module that a bundler can import, and makes English the default outside Node.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { languages } from '../dist/languages/catalogue.js';

const folder = 'dist/languages/packs';
mkdirSync(folder, { recursive: true });
for (const { code, name } of languages) {
  const base64 = readFileSync(`models/${code}.model`, 'base64');
  writeFileSync(
    `${folder}/${code}.js`,
    `import { embeddedPack } from '../embedded.js';
export default /* @__PURE__ */ embeddedPack('${code}', '${name}', '${base64}');\n`,
  );
  writeFileSync(
    `${folder}/${code}.d.ts`,
    `import type { LanguagePack } from '../../model/pack.js';
declare const pack: LanguagePack;
export default pack;\n`,
  );
}
writeFileSync('dist/languages/bundled.js', `import en from './packs/en.js';\nexport const builtInPacks = [en];\n`);
