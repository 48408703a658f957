// The form that starts a game: its prizes, and who draws.

import { cards } from "./follow.js";
import { byId, pictureOf, showWays } from "./parts.js";

const list = byId("setup-prizes");

/** Wires up the form. `waysOf(pattern)` asks the server for a picture; `start` gets the game. */
export function setUp({ waysOf, start }) {
  cards.usual_prizes.forEach((name) => addPrize(name, waysOf));
  byId("add-prize").onclick = () => addPrize(cards.usual_prizes.at(-1), waysOf).querySelector("select").focus();
  byId("setup").onsubmit = (event) => {
    event.preventDefault();
    const { source, skip, any_order } = event.target.elements;
    const prizes = [...list.children].map((row) => ({
      pattern: patternOf(row),
      reward: row.querySelector(".reward").value.trim(),
    }));
    start({ prizes, cage: source.value === "cage", skip: skip.checked, any_order: any_order.checked });
  };
}

function patternOf(row) {
  const pattern = row.querySelector("select").value || row.querySelector(".own input").value;
  return row.querySelector(".crazy").checked ? `crazy (${pattern})` : pattern;
}

function addPrize(name, waysOf) {
  const row = byId("prize-row").content.firstElementChild.cloneNode(true);
  row.querySelector("select").value = name;
  row.oninput = ({ target }) => target.matches(".reward") || preview(row, waysOf);
  row.querySelector(".remove").onclick = () => {
    row.remove();
    keepWithinLimits();
  };
  list.append(row);
  keepWithinLimits();
  preview(row, waysOf);
  return row;
}

function keepWithinLimits() {
  list.querySelectorAll(".remove").forEach((button) => (button.hidden = list.children.length === 1));
  byId("order").hidden = list.children.length === 1;
  byId("add-prize").disabled = list.children.length === cards.max_prizes;
}

async function preview(row, waysOf) {
  const [picture, typed] = [row.querySelector(".preview"), row.querySelector(".own input")];
  const own = !row.querySelector("select").value;
  row.querySelector(".own").hidden = !own;
  typed.required = own;
  const drawing = own && /^[X./]*$/.test(typed.value);
  if (drawing) showDrawing(picture, typed, () => preview(row, waysOf));
  const pattern = patternOf(row);
  const answer = own && !typed.value ? {} : await waysOf(pattern).catch((error) => ({ error }));
  if (pattern !== patternOf(row)) return;
  row.querySelector(".fault").textContent = answer.error?.message ?? "";
  if (!drawing) showWays(picture, answer.ways ?? []);
}

/** The typed picture as squares to click; a click writes it back. */
function showDrawing(picture, typed, changed) {
  const marks = [...typed.value.replaceAll("/", "").padEnd(cards.height * cards.width, ".")];
  const press = (square) => {
    marks[square] = marks[square] === "X" ? "." : "X";
    const rows = marks.join("").match(new RegExp(`.{${cards.width}}`, "g"));
    typed.value = marks.includes("X") ? rows.join("/") + (rows.length === 1 ? "/" : "") : "";
    changed();
    picture.querySelectorAll("button")[square].focus();
  };
  picture.dataset.key = "";
  picture.replaceChildren(pictureOf(marks.flatMap((mark, square) => (mark === "X" ? [square] : [])), press));
}
