// Runs compile.py on Pyodide, since only that Python can make the byte code that it reads.
// Its arguments are the folder of Pyodide, and a folder that holds `game` and gets the results.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/arcade", work);
try {
  python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
