// The projector's view. It only reads.

import { element } from "./base.js";
import { cards, follow } from "./follow.js";
import {
  ballOf, boardOf, byId, cardOf, cardsNamed, digitsOf, fairnessOf, fitWords, goalOf, notify,
  showLatest, showWays, verdictOf,
} from "./parts.js";

const RECENT = 4;
const MOST_WORDS = 150;

const headline = (text) => element("p", { class: "headline" }, text);
const detail = (...parts) => element("p", {}, ...parts);
const message = (...lines) => element("div", { class: "message fitted" }, ...lines);

function show({ game }) {
  const calls = game?.calls ?? [];
  byId("stage").classList.toggle("idle", !game);
  byId("progress").textContent = game ? `Game ${game.number} · Call ${calls.length} of ${game.balls}` : "";
  showLatest(byId("now"), game);
  const before = calls.slice(-RECENT - 1, -1).reverse();
  byId("recent").classList.toggle("empty", !before.length);
  byId("last-calls").replaceChildren(...before.map((call) => element("li", {}, ballOf(call))));
  byId("goal").classList.toggle("empty", Boolean(game?.ended || game?.settled));
  byId("prize").textContent = game ? goalOf(game) : "";
  byId("reward").textContent = game?.open_prizes.length === 1 ? game.prizes[game.prize].reward : "";
  showWays(byId("pattern"), game?.ways ?? []);
  byId("board").replaceChildren(cards.board.length ? boardOf(game) : wordsOf(calls));
  byId("fairness").replaceChildren(...(game ? fairnessOf(game) : []));
  const [tone, ...content] = bannerOf(game);
  byId("banner").hidden = !content.length;
  byId("banner").className = tone ?? "";
  byId("banner").replaceChildren(...content);
  fitWords();
}

function wordsOf(calls) {
  const words = calls.slice(-MOST_WORDS).map((call) => call.label).sort((a, b) => a.localeCompare(b));
  const tile = (word) => element("li", { class: word === calls.at(-1).label && "latest" }, word);
  return element("ul", { class: "called-words fitted" }, ...words.map(tile));
}

/** What stands in front of the board until the next call: its tone, then its content. */
function bannerOf(game) {
  if (!game) return ["plain", message(headline("Welcome!"), detail("The first game starts soon."))];
  if (game.claim && !(game.settled && game.awards.at(-1).winners.includes(game.claim.serial))) {
    const [tone, verdict, particulars] = verdictOf(game.claim, game);
    return [`claim ${tone}`, cardOf(game.claim), message(headline(verdict), detail(particulars))];
  }
  const results = game.awards.flatMap(({ prize, winners }) =>
    winners.length ? [`${game.prizes[prize].title}: ${cardsNamed(winners)}`] : [],
  );
  if (game.ended || game.settled) {
    return ["good", message(headline(`Game ${game.number} is over`), ...results.map((line) => detail(line)))];
  }
  const award = game.awards.at(-1);
  if (award?.turn === game.calls.length && award.winners.length) {
    return ["good", message(headline(results.at(-1)), detail(`Next: ${goalOf(game)}`))];
  }
  if (game.calls.length || game.cage) return [];
  const promise = "The order of the draw is now fixed. To check it afterwards, take a photo of this commitment:";
  return ["plain", message(headline("Eyes down!"), detail(promise), detail(digitsOf(game.commitment)))];
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

/** A browser may refuse this, and lets go whenever the page is hidden. */
const keepScreenOn = () => navigator.wakeLock?.request("screen").catch(() => {});

keepScreenOn();
document.addEventListener("visibilitychange", keepScreenOn);
byId("full-screen").onclick = toggleFullScreen;
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) toggleFullScreen();
});
addEventListener("resize", fitWords);
follow("/api/state", {
  show,
  trouble: (error) => notify(byId("trouble"), error && "One moment: waiting for the caller’s computer."),
});
