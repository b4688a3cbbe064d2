// Run by the build: answers each line, a JSON list of orders, with a list of their HTML or an error's text.

import { createInterface } from "node:readline";
import { render } from "./prerender.js";

console.log = console.error; // Only answers may go to the build.
for await (const line of createInterface({ input: process.stdin })) {
  let answer;
  try {
    answer = JSON.parse(line).map(render);
  } catch (error) {
    answer = error instanceof Error ? error.stack : String(error);
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
