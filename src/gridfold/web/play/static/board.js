// The board: the server's picture, under a grid of cells that take focus and can be read aloud.

import { element } from "./base.js";
import { digitsOf } from "./game.js";

const picture = document.getElementById("picture");
const grid = document.getElementById("cells");
const SPOKEN = { clash: "clashes", wrong: "mistake", look: "look here" };
let cells = [];

export function build({ size, margin }, select) {
  cells = Array.from({ length: size * size }, (_, cell) => {
    const made = element("div", { role: "gridcell", tabindex: -1 });
    made.addEventListener("focus", () => select(cell));
    return made;
  });
  const row = (_, at) => element("div", { role: "row" }, ...cells.slice(at * size, (at + 1) * size));
  grid.replaceChildren(...Array.from({ length: size }, row));
  grid.style.inset = `${100 * margin}%`;
}

export function focus(cell) {
  cells[cell].focus({ preventScroll: true });
}

/** Show a picture that the server drew. It has escaped all the text in it. */
export function show(svg) {
  picture.innerHTML = svg;
}

/** Bring the cells up to date. `flags` has a list of cells for any of the names in SPOKEN. */
export function update(game, flags) {
  const { size, givens, peers, labels } = game.puzzle;
  const chosen = game.digitAt(game.cell);
  cells.forEach((node, cell) => {
    const raised = Object.keys(SPOKEN).filter((flag) => flags[flag]?.includes(cell));
    const near = peers[game.cell].includes(cell) && "peer";
    const twin = chosen && game.digitAt(cell) === chosen && "twin";
    const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
    const parts = [contents(game, cell), ...raised.map((flag) => SPOKEN[flag]), ...labels[cell]];
    node.className = [twin || near, ...raised].filter(Boolean).join(" ");
    node.tabIndex = cell === game.cell ? 0 : -1;
    node.ariaSelected = cell === game.cell;
    node.ariaReadOnly = givens[cell] > 0;
    node.ariaLabel = `${place}: ${parts.join(", ")}`;
  });
}

/** What a cell holds, in words. */
export function contents(game, cell) {
  if (game.puzzle.givens[cell]) return `${game.puzzle.givens[cell]} given`;
  if (game.entries[cell]) return `${game.entries[cell]}`;
  return game.marks[cell] ? `marks ${digitsOf(game.marks[cell]).join(" ")}` : "empty";
}
