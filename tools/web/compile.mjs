// Compiles Python with Pyodide's own Python, for tools/web/bytecode.py.
// Takes the address of pyodide.mjs, and reads a JSON list of jobs from standard input.

import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(String(process.argv[2]));
const compile = (await loadPyodide()).runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pyodide.ffi import to_js

def pyc(name, source, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return to_js(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

pyc
`);
const jobs = /** @type {[string, string, number, string][]} */ (await json(process.stdin));
for (const [name, source, optimize, target] of jobs) {
  writeFileSync(target, compile(name, source, optimize));
}
