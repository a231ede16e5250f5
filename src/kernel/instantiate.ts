function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  // A cold loop over the characters would add milliseconds to the start of every command.
  if (globalThis.Buffer) return globalThis.Buffer.from(base64, 'base64');
  const characters = atob(base64);
  const binary = new Uint8Array(characters.length);
  for (let i = 0; i < binary.length; i++) binary[i] = characters.charCodeAt(i);
  return binary;
}

/** Compiles a WebAssembly module, given as base64, synchronously. */
export function compile(base64: string): WebAssembly.Module {
  return new WebAssembly.Module(bytesOf(base64));
}

export function instantiate<Exports>(base64: string, imports: WebAssembly.Imports = {}): Exports {
  return new WebAssembly.Instance(compile(base64), imports).exports as Exports;
}
