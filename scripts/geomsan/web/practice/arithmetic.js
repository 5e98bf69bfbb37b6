// An answer as people work it out: √2, 1.5^(3/8), (1 − 0.2)/4, 2 ln 3, with a unit or an "=" around it.
import { readNumber } from "../typed-number.js";

const FUNCTIONS = { "√": Math.sqrt, sqrt: Math.sqrt, ln: Math.log, log: Math.log, exp: Math.exp };
const CONSTANTS = { π: Math.PI, pi: Math.PI, e: Math.E };
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?%?|[a-z]+|\S/g;
const BEFORE = /^(?:[^=]*=)?\s*(?:약|≈|~|[x×])?/;
const AFTER = /(?:\.{2,}|…)?\s*(?:[가-힣]+|\b(?:[mck]?m|s|nats?|bits?)|(?<=\d)m|°)?\s*$/;

/** NaN if it cannot be read. */
export function readAnswer(typed) {
  const text = typed.replace(BEFORE, "");
  const bare = text.replace(AFTER, "");
  return [readNumber(text), readNumber(bare), calculate(bare)].find(Number.isFinite) ?? NaN;
}

function calculate(text) {
  const plain = text.replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&").normalize("NFKC").toLowerCase();
  const tokens = plain.replace(/[−–]/g, "-").replace(/[×·]/g, "*").replaceAll("÷", "/").replaceAll("**", "^").match(TOKEN) ?? [];
  const take = (token) => tokens[0] === token && tokens.shift();
  const startsFactor = () => tokens[0] === "(" || Object.hasOwn({ ...FUNCTIONS, ...CONSTANTS }, tokens[0]);

  function sum() {
    let value = product();
    while (["+", "-"].includes(tokens[0])) value += (tokens.shift() === "-" ? -1 : 1) * product();
    return value;
  }
  function product() {
    for (let value = power(); ; ) {
      if (take("/")) value /= power() * (startsFactor() ? NaN : 1); // 1/2π could mean either
      else if (take("*") || startsFactor()) value *= power();
      else return value;
    }
  }
  function power() {
    if (take("-")) return -power();
    const base = factor();
    return take("^") ? base ** power() : base;
  }
  function factor() {
    const token = tokens.shift() ?? "";
    if (token === "(") return sum() * (take(")") ? 1 : NaN);
    if (Object.hasOwn(FUNCTIONS, token)) return FUNCTIONS[token](factor());
    return Object.hasOwn(CONSTANTS, token) ? CONSTANTS[token] : readNumber(token);
  }
  const value = sum();
  return tokens.length ? NaN : value;
}
