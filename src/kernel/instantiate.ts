/** Compiles a WebAssembly module, given as base64, synchronously. */
export function compile(base64: string): WebAssembly.Module {
  const characters = atob(base64);
  const binary = new Uint8Array(characters.length);
  for (let i = 0; i < binary.length; i++) binary[i] = characters.charCodeAt(i);
  return new WebAssembly.Module(binary);
}

export function instantiate<Exports>(base64: string, imports: WebAssembly.Imports = {}): Exports {
  return new WebAssembly.Instance(compile(base64), imports).exports as Exports;
}
