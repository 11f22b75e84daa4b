// Takeovers with their two strengths: those declared, and the one that a player is deciding on.

import { cardButton, cardRow } from "../cards/card.js";
import { icon } from "../cards/symbols.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { markedName } from "./seats.js";

/** An option's takeover once `count` hand cards are picked. Each adds 1 to the side that picks. */
export function targetOf(prompt, { target }, count = 0) {
  const side = prompt.kind === "defend" ? "defense" : "attack";
  return { ...target, [side]: target[side] + count };
}

const strength = (side, symbol, value) => h("span.strength", { "data-side": side }, icon(symbol), h("b", value));

export const strengths = ({ attack, defense }) =>
  h(
    "span.strengths",
    { role: "img", "aria-label": t("takeover.strengths", { attack, defense }) },
    strength("attack", "takeover", attack),
    strength("defense", "defense", defense),
  );

/** The takeover that the choice is about, as the cards picked so far would leave it. */
export function duel({ prompt, option, pass, picked }, game, cards) {
  const aimed = prompt.options.filter(({ target }) => target);
  const hasOneTarget = new Set(aimed.map(({ target }) => target.world)).size === 1;
  const about = option ?? (pass?.target ? pass : hasOneTarget && aimed[0]);
  if (!about?.target) return null;
  const target = targetOf(prompt, about, picked.length);
  // Choosing a world comes before choosing how to attack it.
  const isAtMost = !["attack", "defend", "prevent"].includes(prompt.kind);
  const side = (name, symbol, label, seat) =>
    h("p", strength(name, symbol, target[name]), h("span", h("small", label), markedName(game.seats[seat])));
  return h(
    "div.duel",
    cardRow(t("takeover.target"), cardButton(cards[target.world], { key: "target" })),
    h(
      "div",
      side("attack", "takeover", t(isAtMost ? "takeover.attack.most" : "takeover.attack"), target.seat),
      side("defense", "defense", t("takeover.defense"), target.owner),
      h("p.note", t(target.attack >= target.defense ? "takeover.ahead" : "takeover.behind")),
    ),
  );
}

export function takeoversPanel(cards) {
  const element = h("ul.takeovers", { "aria-label": t("option.takeovers") });
  const row = (game, takeover) =>
    h(
      "li",
      markedName(game.seats[takeover.seat]),
      strengths(takeover),
      markedName(game.seats[takeover.owner]),
      h("b", { lang: "en" }, cards[takeover.world].name),
      h("span.tag", t(`takeover.${takeover.outcome ?? (takeover.prevented ? "prevented" : "declared")}`)),
    );
  const show = (game) => redraw(element, game.takeovers, () => game.takeovers.map((one) => row(game, one)));
  return { element, show };
}
