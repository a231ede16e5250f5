import type { AddressInfo } from 'node:net';
import { wrongArgument } from '../../errors.js';
import { LOOPBACK, PAGE_PATH, servePage } from '../../node/serve.js';

/** Resolves once the page is being served. The server then keeps the process alive. */
export async function run({ port }: { port?: number }): Promise<void> {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65535)) {
    throw wrongArgument('--port', 'a whole number from 0 to 65535', port);
  }
  const server = await servePage(port);
  process.stdout.write(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
  process.stderr.write(
    `Open that link in a browser. Ctrl-C stops the server.\nThe page also works from disk: ${PAGE_PATH}\n`,
  );
}
