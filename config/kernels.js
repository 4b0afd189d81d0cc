// Compiles kernels/ to WebAssembly with SIMD, and wraps each in a module, so that the library can start it without waiting or fetching.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const FLAGS =
  "-O3 --enable simd --runtime stub --importMemory --noExportMemory --use abort= --outFile out.wasm".split(
    " ",
  );

export async function compile(source) {
  const files = [];
  const { error, stderr } = await asc.main([source, ...FLAGS], {
    writeFile: (_, bytes) => void files.push(bytes),
  });
  if (error) throw new Error(String(stderr));
  return files[0];
}

if (process.argv.includes("--write")) {
  mkdirSync("src/engine/generated", { recursive: true });
  for (const name of ["gomoku", "ultimate"]) {
    const base64 = Buffer.from(await compile(`kernels/${name}.ts`)).toString("base64");
    writeFileSync(`src/engine/generated/${name}-wasm.ts`, `export const WASM: string = "${base64}";\n`);
  }
}
