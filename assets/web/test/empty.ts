// The same terminal with no game in it, for the benchmark to compare with.

import { openTerminal } from "../terminal.js";

const parent = document.getElementById("terminal");
if (parent) openTerminal(parent, () => undefined).write("F1 help");
