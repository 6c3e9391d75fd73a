// Checks the built script, with its libraries, against the browsers that package.json names.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

// Safari 16.0 has neither of these. xterm.js tries each of them first, and can do without.
const optional = ["requestIdleCallback", "OffscreenCanvas"];

export default [
  // This plugin knows the browsers' own interfaces, but not the newest parts of JavaScript itself.
  { ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true, polyfills: optional } },
  // All three browsers have the JavaScript of 2022, except that Safari 16.0 lacks lookbehind.
  es.configs["flat/restrict-to-es2022"],
  es.configs["flat/no-new-in-esnext"],
  { rules: { "es-x/no-regexp-lookbehind-assertions": "error" }, settings: { "es-x": { allowTestedProperty: true } } },
  // This rule cannot see that esbuild has a fallback, so a browser test starts the page without the function.
  { rules: { "es-x/no-uint8array-frombase64": "off" } },
];
