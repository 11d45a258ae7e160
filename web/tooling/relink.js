// Makes two changes to MicroPython's wasm, for speed: node relink.js IN.wasm OUT.wasm

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const { Features, i32, none, createType, expandType } = binaryen;

// Only what Safari 16.4 has.
const FEATURES =
  Features.ExceptionHandling |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.SignExt;
// `if (n_free == 1)` in `gc_alloc`, followed by the two stores that move the start of its search.
const IS_NOT_ONE_BLOCK =
  /\(i32.ne (\(local.get \S+\)) \(i32.const 1\) \)(?= \) \(i32.store offset=\d+ \(i32.const \d+\) \(local.get \S+\) \) \(i32.store \(local.get \S+\) \(i32.shr_u )/;
const SMALL_BLOCKS = 64; // of 16 bytes

/** The allocator is made for a heap of kilobytes: unless just one block is wanted, it searches from
 * the first hole every time. This lets each small allocation go on from the last.
 */
function withRunningAllocator(module) {
  const parts = module.emitText().split(RegExp(IS_NOT_ONE_BLOCK.source.replaceAll(" ", "\\s+")));
  if (parts.length !== 3) throw new Error("MicroPython's allocator is not as this script expects.");
  const [before, blocks, after] = parts;
  return binaryen.parseText(`${before}(i32.gt_u ${blocks} (i32.const ${SMALL_BLOCKS}))${after}`);
}

/** As published, Python's exceptions are JavaScript ones. To catch them, every call that the
 * bytecode loop makes goes out to an `invoke_*` function in JavaScript and back in. This gives
 * those imports the same bodies in WebAssembly.
 */
function keepJumpsInside(module) {
  const exported = (name) => binaryen.getExportInfo(module.getExport(name)).value;
  const call = (name, operands, result = none) => module.call(exported(name), operands, result);
  const local = (index) => module.local.get(index, i32);
  const number = module.i32.const;

  function invoke({ params, results }) {
    const [, ...types] = expandType(params);
    const stack = types.length + 1;
    const operands = types.map((_, index) => local(index + 1));
    const table = exported("__indirect_function_table");
    const called = module.call_indirect(table, local(0), operands, createType(types), results);
    // Safari 26.0 catches nothing from a call that ends its `try` (WebKit bug 299629).
    const attempt = results === none ? [called, module.return()] : [module.return(called)];
    const restore = () => call("_emscripten_stack_restore", [local(stack)]);
    const caught = [restore(), module.block(null, [restore(), module.rethrow("invoke")])];
    const steps = [
      module.local.set(stack, call("emscripten_stack_get_current", [], i32)),
      module.try("invoke", module.block(null, attempt), ["longjmp"], caught),
      call("setThrew", [number(1), number(0)]),
    ];
    return module.block(null, results === none ? steps : [...steps, number(0)], results);
  }

  function define(imported, body) {
    module.removeFunction(imported.name);
    module.addFunction(imported.name, imported.params, imported.results, [i32], body);
  }

  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  module.addTag("longjmp", none, none);
  const jump = functions.find(({ base }) => base === "_emscripten_throw_longjmp");
  define(jump, module.throw("longjmp", []));
  for (const each of functions) if (each.base?.startsWith("invoke_")) define(each, invoke(each));
}

const [source, target] = process.argv.slice(2);
const module = withRunningAllocator(binaryen.readBinary(readFileSync(source)));
module.setFeatures(FEATURES);
keepJumpsInside(module);
if (!module.validate()) process.exit(1);
writeFileSync(target, module.emitBinary());
