// The caller's controls. The page shows nothing until the server has saved it.

import { ask, element } from "./base.js";
import { chosenPrize, chosenWinners, showClaims, showPrizes } from "./claims.js";
import { cards, follow } from "./follow.js";
import { boardOf, byId, counted, fairnessOf, fitWords, goalOf, notify, showLatest } from "./parts.js";
import { setUp } from "./setup.js";
import { hasVoice, speak } from "./voice.js";

// Longer than a double click. It starts whenever the game moves on, from this tab or another.
const PAUSE_MS = 600;
const PAUSED_BUTTONS = ["draw", "undo", "pass", "end", "start"];
const KEYS = { " ": "draw", d: "draw", u: "undo", t: "timer", v: "voice", e: "end", g: "give", c: "serial", b: "ball" };

const headers = { Authorization: `Bearer ${takeToken()}` };
let state = null;
let sending = Promise.resolve();
let pause = null;
let countdown = null;

/** The token comes in the link. It leaves the address bar at once, as that may be projected. */
function takeToken() {
  if (location.hash) localStorage.setItem("caller-token", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return localStorage.getItem("caller-token");
}

/** Sends an action, after any that is under way, as following the state on show now. */
function act(action, details = {}) {
  const body = { action, version: state.version, ...details };
  sending = sending.then(async () => {
    try {
      show(await ask("/api/caller/act", body, { headers }));
      notify(byId("error"), "");
      return true;
    } catch (error) {
      const repeated = error.status === 409;
      if (!repeated) setTimer(false);
      else if (action === "draw") restartCountdown();
      // Whatever overtook a repeated action is on show; only lost typing needs a word.
      const typed = action === "sell" || action === "call";
      if (error.status && (!repeated || typed)) notify(byId("error"), error.message);
      return false;
    }
  });
  return sending;
}

function show(next) {
  const before = state;
  if (before?.version === next.version) return;
  state = next;
  const { game } = state;
  byId("controls").hidden = false;
  byId("setup").hidden = Boolean(game && !game.ended);
  byId("calling").hidden = !byId("setup").hidden;
  byId("setup-title").textContent = `Set up game ${(game?.number ?? 0) + 1}`;
  for (const id of ["so-far", "claims", "playing-for"]) byId(id).hidden = !game;
  if (state.sold !== before?.sold) byId("sold").value = state.sold;
  showSoldCount();
  if (game) showGame(game);
  if (before && stageOf(before.game) !== stageOf(game)) movedOn(before.game, game);
  fitWords();
}

const stageOf = (game) => game && [game.number, game.calls.length, game.awards.length, game.ended].join();
const canCall = (game) => game && !game.ended && !game.settled && game.calls.length < game.balls;

function showGame(game) {
  byId("progress").textContent = `Game ${game.number}: ${goalOf(game) || "no prize left"}`;
  byId("so-far-title").textContent = `Game ${game.number}: ${game.calls.length} of ${game.balls} called`;
  showLatest(byId("now"), game);
  byId("draw").hidden = byId("timing").hidden = game.cage;
  byId("cage").hidden = !game.cage;
  for (const id of ["draw", "timer", "ball", "call"]) byId(id).disabled = !canCall(game);
  byId("undo").disabled = !game.calls.length && !game.awards.length;
  byId("end").classList.toggle("primary", game.settled);
  if (cards.board.length) byId("board").replaceChildren(boardOf(game));
  byId("history").replaceChildren(...game.calls.map(({ label }) => element("li", {}, label)));
  byId("fairness").replaceChildren(...fairnessOf(game));
  showPrizes(game);
  showClaims(game);
  if (game.claim || !canCall(game)) setTimer(false);
}

function showSoldCount() {
  const saved = byId("sold").value === state.sold;
  const count = state.sold_count === cards.count ? `All ${counted(cards.count, "card")}` : counted(state.sold_count, "card");
  byId("sold-count").textContent = saved ? `${count} in play` : "Not saved yet";
}

function movedOn(before, game) {
  const called = game?.number === before?.number && game.calls.length > before.calls.length;
  if (called && isOn("voice")) speak(game.calls.at(-1).label);
  if (called) restartCountdown();
  else setTimer(false);
  if (game?.cage && game.number !== before?.number) byId("ball").focus();
  setPaused(true);
}

function setPaused(paused) {
  clearTimeout(pause);
  pause = paused ? setTimeout(setPaused, PAUSE_MS, false) : null;
  for (const id of PAUSED_BUTTONS) byId(id).ariaDisabled = String(paused);
}

const isOn = (id) => byId(id).ariaPressed === "true";

function setTimer(on) {
  byId("timer").ariaPressed = String(on);
  restartCountdown();
}

/** The countdown runs from the latest call, whoever made it, so two tabs keep one pace. */
function restartCountdown() {
  clearTimeout(countdown);
  byId("draw").getAnimations().forEach((animation) => animation.cancel());
  if (!isOn("timer")) return;
  const duration = 1000 * Math.min(Math.max(byId("seconds").valueAsNumber || 8, 1), 600);
  countdown = setTimeout(act, duration, "draw");
  byId("draw").animate({ backgroundSize: ["0% 100%", "100% 100%"] }, duration);
}

function toggleVoice() {
  if (!hasVoice()) return notify(byId("error"), "This browser has no voice that works without a network.");
  byId("voice").ariaPressed = String(!isOn("voice"));
  if (isOn("voice")) speak(state.game.calls.at(-1)?.label ?? "Eyes down");
}

async function saveSold() {
  const saved = await act("sell", { serials: byId("sold").value });
  if (saved) byId("sold").value = state.sold;
  showSoldCount();
  return saved;
}

/** Serials that were typed and not saved are saved first, so the game is not played without them. */
async function startGame(game) {
  if (pause === null && (byId("sold").value === state.sold || (await saveSold()))) act("start", game);
}

function endGame() {
  if (state.game.settled) return act("end");
  setTimer(false);
  byId("ending").returnValue = "";
  byId("ending").showModal();
}

function onPress(id, handler) {
  byId(id).onclick = () => pause === null && handler();
}

function onSubmit(id, handler) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    handler();
  };
}

/** Sends what was typed. The box is free for the next at once, and gets it back if it fails. */
async function sendTyped(action, id, details = {}) {
  const box = byId(id);
  const typed = box.value;
  box.value = "";
  const done = await act(action, { ...details, [id]: typed });
  if (!done && !box.value) {
    box.value = typed;
    box.select();
  }
}

function onKey(event) {
  const typing = event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (event.key === "Escape") event.target.blur();
  const presses = event.key === " " && event.target.matches("button, summary, input");
  if (typing || presses || event.ctrlKey || event.metaKey || event.altKey || byId("ending").open) return;
  const control = byId(KEYS[event.key.toLowerCase()]);
  if (!control?.offsetParent) return;
  event.preventDefault();
  if (event.repeat) return;
  if (control.matches("input")) control.focus();
  else control.click();
}

onPress("draw", () => act("draw"));
onPress("undo", () => act("undo"));
onPress("pass", () => act("award", { serials: [] }));
onPress("end", endGame);
onSubmit("cage", () => sendTyped("call", "ball"));
onSubmit("check", () => {
  document.activeElement.blur();
  sendTyped("check", "serial", chosenPrize());
});
onSubmit("award", () => {
  const serials = chosenWinners();
  if (serials.length) act("award", { serials });
  else notify(byId("error"), "Tick the cards that get the prize.");
});
onSubmit("selling", saveSold);
byId("sold").oninput = showSoldCount;
byId("timer").onclick = () => setTimer(!isOn("timer"));
byId("seconds").onchange = restartCountdown;
byId("check").addEventListener("focusin", () => setTimer(false));
byId("voice").onclick = toggleVoice;
byId("ending").onclose = () => byId("ending").returnValue === "yes" && act("end");
addEventListener("keydown", onKey);
// A held Enter would press a button again and again.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
// A clicked button gives up the focus, so that Space draws and does not press it again.
addEventListener("click", (event) => event.detail && event.target.closest("button, summary, a")?.blur());
addEventListener("hashchange", () => location.reload());
addEventListener("resize", fitWords);

setUp({ waysOf: (pattern) => ask("/api/caller/pattern", { pattern }, { headers }), start: startGame });
follow("/api/caller/state", {
  headers,
  show,
  trouble(error) {
    if (error) setTimer(false);
    const stopped = "gridfold has stopped. Nothing is lost: run the same command again, and this page carries on.";
    notify(byId("trouble"), error && (error.status ? error.message : stopped));
  },
});
