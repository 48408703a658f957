// The pieces that the projector and the caller both show. Users' words go in only as text.

import { element } from "./base.js";
import { cards } from "./follow.js";

export const byId = (id) => document.getElementById(id);

/** Shows `text` in an element, or hides the element if there is none. */
export function notify(node, text) {
  node.hidden = !text;
  node.textContent = text ? text[0].toUpperCase() + text.slice(1) : "";
}

export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export const cardsNamed = (serials) =>
  `${serials.length === 1 ? "card" : "cards"} ${new Intl.ListFormat("en-GB").format(serials.map(String))}`;

/** What is being played for. */
export const goalOf = (game) => game.open_prizes.map((prize) => game.prizes[prize].title).join(", ");

function grid(className, rows, columns, children) {
  const made = element("div", { class: className }, ...children);
  made.style.setProperty("--rows", rows);
  made.style.setProperty("--columns", columns);
  return made;
}

const rowOf = (ball) => cards.board.findIndex((row) => row.includes(ball));

/** A call as a ball in its column's colour, or a word on a tile. With no call, an empty one. */
export function ballOf(call) {
  if (!cards.board.length) return element("div", { class: "word" }, element("span", {}, call?.label ?? ""));
  if (!call) return element("div", { class: "ball waiting" });
  const row = rowOf(call.ball);
  const letter = cards.letters[row] ? [element("small", {}, cards.letters[row]), " "] : [];
  const face = element("span", {}, ...letter, String(call.ball));
  return element("div", { class: "ball", "data-colour": row % 5 }, face);
}

/** Puts the latest call in `node`, unless it is there: a new one rolls in and is read out. */
export function showLatest(node, game) {
  const call = game?.calls.at(-1);
  const key = `${game?.number} ${call?.label}`;
  if (node.dataset.key !== key) node.replaceChildren(ballOf(call));
  node.dataset.key = key;
}

/** Every ball in its place, lit if it has been called. */
export function boardOf(game) {
  const calls = game?.calls.map((call) => call.ball) ?? [];
  const stateOf = (ball) => {
    if (ball === calls.at(-1)) return "called latest";
    if (calls.includes(ball)) return "called";
    return game?.skipped.includes(ball) ? "skipped" : "waiting";
  };
  const squares = cards.board.flatMap((balls, row) => [
    ...(cards.letters ? [element("b", { "data-colour": row }, cards.letters[row])] : []),
    ...balls.map((ball) =>
      element("span", { class: stateOf(ball), "aria-hidden": String(!calls.includes(ball)) }, String(ball)),
    ),
  ]);
  return grid("board", cards.board.length, squares.length / cards.board.length, squares);
}

/** A small card with `squares` filled in. Given `press`, each square is a button that calls it. */
export function pictureOf(squares, press) {
  const all = Array.from({ length: cards.height * cards.width }, (_, square) => {
    const filled = squares.includes(square);
    const attributes = { class: `${filled ? "filled" : ""} ${cards.free.includes(square) ? "free" : ""}` };
    if (!press) return element("span", attributes);
    const place = `Row ${Math.floor(square / cards.width) + 1}, column ${(square % cards.width) + 1}`;
    const button = element("button", { ...attributes, type: "button", "aria-label": place, "aria-pressed": String(filled) });
    button.onclick = () => press(square);
    return button;
  });
  return grid("picture", cards.height, cards.width, all);
}

/** Shows each of a pattern's ways in `node` in turn. */
export function showWays(node, ways) {
  const key = JSON.stringify(ways);
  if (node.dataset.key === key) return;
  node.dataset.key = key;
  const showWay = (index) => {
    if (node.dataset.key !== key || !node.isConnected) return;
    node.replaceChildren(pictureOf(ways[index % ways.length] ?? []));
    if (ways.length > 1) node.dataset.timer = setTimeout(showWay, 1500, index + 1);
  };
  clearTimeout(node.dataset.timer);
  showWay(0);
}

/** A claimed card, with its marks and the squares that win. */
export function cardOf(claim) {
  const squares = claim.rows.flat().map(({ ball, marked, winning }) => {
    const state = winning ? "winning" : marked ? "marked" : ball === null ? "gap" : "open";
    const text = String(ball ?? (marked ? "★" : ""));
    return element("div", { class: state, role: "img", "aria-label": `${text} ${state}` }, element("span", {}, text));
  });
  return grid(cards.board.length ? "card" : "card words", claim.rows.length, claim.rows[0].length, squares);
}

/** A claim's verdict, as its tone, a headline and the particulars. */
export function verdictOf(claim, game) {
  const card = `Card ${claim.serial}`;
  const prize = game.prizes[game.prize].title;
  const made = claim.won_on && `${prize} on call ${claim.won_on} (${game.calls[claim.won_on - 1].label}).`;
  return {
    wins: ["good", `${card} wins!`, made],
    late: ["warn", `${card} is late`, `${made} The claim is ${counted(claim.late_by, "call")} late.`],
    "no win": ["bad", `${card} has not won`, `${prize}: not complete.`],
    "not sold": ["bad", `${card} was not sold`, made ? `It has the pattern. ${made}` : "It has not won either."],
  }[claim.verdict];
}

/** Sixty-four hexadecimal digits in fours, for people to read out and copy. */
export const digitsOf = (digits) => element("code", {}, digits.match(/.{4}/g).join(" "));

/** The line that says how a game's draw can be checked. */
export function fairnessOf(game) {
  if (game.cage) return ["Drawn by hand"];
  const line = (name, digits) => element("span", {}, `${name} `, digitsOf(digits));
  return [line("Commitment", game.commitment), ...(game.secret ? [line("Secret", game.secret)] : [])];
}

/** Shrinks a box's type from its usual size until its content fits. */
export function fit(box) {
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (size > 7 && (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)) {
    size *= 0.92;
    box.style.fontSize = `${size}px`;
  }
}

/** Fits every word on the page to its tile or square. */
export function fitWords() {
  document.querySelectorAll(".word, .card.words > div, .fitted").forEach(fit);
}
