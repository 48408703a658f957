// The keyboard, as names of actions.

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTERS = { p: "pencil", f: "fill", c: "check", h: "hint" };
const OTHERS = { Delete: "erase", Backspace: "erase", Escape: "leave" };

/** The action that a key asks for and its arguments, or nothing if the key is the browser's. */
export function actionOf(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const onGrid = event.target.role === "gridcell" || event.target === document.body;
  if (event.altKey || event.target.closest("dialog[open]")) return null;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return [event.shiftKey ? "redo" : "undo"];
    return key === "y" ? ["redo"] : null;
  }
  if (/^\d$/.test(key)) return ["type", Number(key), false];
  // With Shift a key gives a sign, so its place tells the digit. French keyboards, which need
  // Shift for their digits, were served by the line above.
  if (event.shiftKey && /^Digit\d$/.test(event.code)) return ["type", Number(event.code[5]), true];
  if (key in MOVES) return event.target.type === "range" ? null : ["move", ...MOVES[key]];
  if (key === " ") return onGrid ? ["pencil"] : null;
  const name = LETTERS[key] ?? OTHERS[key];
  return name ? [name] : null;
}
