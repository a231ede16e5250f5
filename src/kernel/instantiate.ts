/** Starts a WebAssembly module, given as base64, synchronously. */
export function instantiate<Exports>(base64: string, imports: WebAssembly.Imports = {}): Exports {
  const characters = atob(base64);
  const binary = new Uint8Array(characters.length);
  for (let i = 0; i < binary.length; i++) binary[i] = characters.charCodeAt(i);
  return new WebAssembly.Instance(new WebAssembly.Module(binary), imports).exports as Exports;
}
