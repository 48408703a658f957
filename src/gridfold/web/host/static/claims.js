// The caller's view of the prizes, and of the claims on them.

import { element } from "./base.js";
import { byId, cardOf, cardsNamed, counted, showWays, verdictOf } from "./parts.js";

export function showPrizes(game) {
  showWays(byId("pattern"), game.ways);
  const items = game.prizes.map(({ title, reward }, index) => {
    const winners = game.awards.find(({ prize }) => prize === index)?.winners;
    const result = winners ? `: ${winners.length ? cardsNamed(winners) : "passed over"}` : "";
    const open = game.open_prizes.includes(index) && !game.ended;
    return element("li", { "aria-current": open && "step" }, title, reward && ` (${reward})`, result);
  });
  byId("prizes").replaceChildren(...items);
  byId("pass").hidden = game.open_prizes.length !== 1 || game.ended;
  byId("winners").textContent = `${game.prizes[game.prize].title}: ${winnersOf(game) || "no sold card yet"}.`;
  const choice = (prize) => element("option", { value: prize + 1, selected: prize === game.prize }, game.prizes[prize].title);
  byId("claimed").replaceChildren(...game.open_prizes.map(choice));
  byId("claimed").hidden = game.open_prizes.length < 2;
}

export function showClaims(game) {
  byId("card").replaceChildren(...(game.claim ? [cardOf(game.claim)] : []));
  byId("verdict").replaceChildren(...(game.claim ? verdictFor(game) : []));
  const valid = game.claims.filter(({ verdict }) => verdict === "wins" || verdict === "late");
  const boxes = [...byId("claimants").querySelectorAll("input")];
  const ticked = new Map(boxes.map((box) => [box.name, box.checked]));
  const choices = valid.map(({ serial, verdict }) => {
    const name = `${game.prize} ${serial}`;
    const box = element("input", { type: "checkbox", name, value: serial, checked: ticked.get(name) ?? verdict === "wins" });
    return element("label", {}, box, ` Card ${serial}${verdict === "late" ? " (late: tick to allow)" : ""}`);
  });
  byId("award").hidden = game.settled || game.ended || !valid.length;
  byId("claimants").replaceChildren(...(byId("award").hidden ? [] : choices));
}

/** Which prize is claimed, where there is a choice. */
export const chosenPrize = () => (byId("claimed").hidden ? {} : { prize: Number(byId("claimed").value) });

/** The serials that the caller has ticked to share the prize. */
export const chosenWinners = () =>
  [...byId("claimants").querySelectorAll("input:checked")].map((box) => Number(box.value));

function verdictFor(game) {
  const [tone, verdict, particulars] = verdictOf(game.claim, game);
  const counts = ["wins", "late"].includes(game.claim.verdict);
  const others = winnersOf(game, counts ? game.claim.serial : null);
  return [
    element("p", { class: `notice ${tone}` }, element("strong", {}, verdict), " ", particulars),
    element("p", { class: "muted" }, others ? `${counts ? "Also won" : "Won"}: ${others}` : "No other sold card has won."),
  ];
}

function winnersOf(game, except = null) {
  const listed = game.winners.filter(({ serial }) => serial !== except);
  const unlisted = game.winner_count - listed.length - (except === null ? 0 : 1);
  const names = listed.map(({ serial, won_on }) => `card ${serial} on call ${won_on}`).join(", ");
  return names + (unlisted > 0 ? ` and ${counted(unlisted, "other")}` : "");
}
