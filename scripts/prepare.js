// Builds the package after `npm ci` in a clone, before packing, and when it is installed from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** npm's output goes to standard error, so that `npm pack --json` and `npx codebreaker` keep standard output. */
function npm(args) {
  execSync(`npm ${args}`, { stdio: ['ignore', 2, 2] });
}

// `npx codebreaker` in a clone links the package, which runs this script again.
const alreadyBuilt = process.env.npm_command === 'exec' && existsSync('dist/cli/main.js');

if (!alreadyBuilt) {
  // A global install from git, or one with --omit=dev, comes here without the build tools.
  if (!existsSync('node_modules/assemblyscript')) {
    npm('ci --global=false --location=project --prefix . --include=dev --ignore-scripts --no-audit --no-fund');
  }
  npm('run --global=false --location=project --prefix . build');
}
