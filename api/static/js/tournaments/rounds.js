// The tables of one round. A search shows the tables of every round instead.

import { h, redraw } from "../lib/dom.js";
import { panel, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { scroller } from "./names.js";
import { cardList } from "./table-card.js";

/** A panel with a choice of round. It is `usual(view)` at first. `draw(view, round)` gives the body. */
export function byRoundPanel(api, name, { usual, draw }) {
  const [menu, body] = [h("span"), scroller(t(name))];
  const element = panel([t(name), menu], body);
  element.dataset.part = name;
  let view, chosen;

  function choose({ target }) {
    chosen = Number(target.value);
    show(view);
  }

  /** On a phone, a bracket is wider than the screen. */
  function showLatestRound() {
    const card = body.querySelector(`[data-round="${view.round}"]`);
    if (card) body.scrollLeft += card.getBoundingClientRect().right - body.getBoundingClientRect().right;
  }

  function show(latest) {
    view = latest;
    element.hidden = !view.round;
    if (!view.round) return;
    const round = Math.min(chosen ?? usual(view), view.round);
    const choices = view.rounds.map(({ number }) => [number, t(`${name}.round`, { round: number })]);
    const attributes = { "aria-label": t(`${name}.choose`), "data-key": "round", onchange: choose };
    menu.hidden = Boolean(view.sought);
    redraw(body, [view.seq, round, view.sought], () =>
      view.sought ? cardList(api, view, view.rounds.toReversed()) : draw(view, round),
    );
    redraw(menu, [view.round, round], () => {
      showLatestRound();
      return select(attributes, choices, round);
    });
  }
  return { element, show };
}

export const roundsPanel = (api) =>
  byRoundPanel(api, "tables", {
    usual: (view) => view.round,
    draw: (view, round) => cardList(api, view, [view.rounds[round - 1]]),
  });
