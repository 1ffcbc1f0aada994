const { configs } = require("@eslint/js");

// tsc finds the names that are undefined, and knows a browser's.
module.exports = [
  configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 110] } },
];
