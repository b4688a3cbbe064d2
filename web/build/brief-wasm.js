// Node would spend seconds optimising WebAssembly that runs for less. It ignores a flag that it has dropped.

import { setFlagsFromString } from "node:v8";

setFlagsFromString("--wasm-lazy-compilation");
setFlagsFromString("--wasm-tiering-budget=200000000");
