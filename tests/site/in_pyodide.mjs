// Run a Python script in a built site's Pyodide, with the packages that its kernel starts with.
// Usage: node in_pyodide.mjs LITE SCRIPT INPUT OUTPUT. The script's main yields lines of output.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [lite, script, input, output] = process.argv.slice(2).map((path) => resolve(path));
const read = (...parts) => readFileSync(join(...parts), "utf8");
const KERNEL = "@jupyterlite/pyodide-kernel-extension";

const config = JSON.parse(read(lite, "jupyter-lite.json"))["jupyter-config-data"];
const wanted = config.litePluginSettings[`${KERNEL}:kernel`].loadPyodideOptions.packages;
const lock = JSON.parse(read(lite, "pyodide", "pyodide-lock.json")).packages;
// In Node, Pyodide would ask its CDN for a package that the folder lacks.
const packages = wanted
  .filter((name) => !lock[name] || existsSync(join(lite, "pyodide", lock[name].file_name)))
  .map((name) => (lock[name] ? name : join(lite, "extensions", KERNEL, "static", name)));

const { loadPyodide } = await import(pathToFileURL(join(lite, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ packages });
pyodide.FS.writeFile("script.py", read(script));
for (const line of pyodide.pyimport("script").main(read(input))) appendFileSync(output, `${line}\n`);
