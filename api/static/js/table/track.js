// Where the round stands: its phases, the pool and the deck.

import { numeral, points } from "../cards/symbols.js";
import { h, redraw } from "../lib/dom.js";
import { roundName, t } from "../lib/words.js";
import { expansionTerms } from "../lobby/rows.js";
import { roundPhases } from "../rules/phases.js";
import { actionTags, markedName } from "./seats.js";

function step(game, phase) {
  const times = game.phases.filter((chosen) => chosen === phase).length;
  const isNow = game.phase === phase;
  const isSkipped = game.phases.length > 0 && !times;
  return h(
    "li",
    { class: [times && "chosen", isSkipped && "skipped"], "aria-current": isNow ? "step" : null, "data-phase": phase },
    numeral(phase),
    h(isSkipped ? "s" : "span", t(`phase.${phase}`), times > 1 && (isNow ? ` ${game.repeat + 1}/2` : " ×2")),
  );
}

// On a phone or at a full table some tableaus are a scroll away, so the scores and actions are repeated here.
const standing = (seat) => h("li", markedName(seat), actionTags(seat), h("b", t("vp", { count: seat.score })));

export function trackPanel() {
  const element = h("div.track");
  const show = (game) =>
    redraw(element, game.seq, () => [
      h("hgroup", h("h1", roundName(game)), game.options.expansion && h("p.note", expansionTerms(game).join(" · "))),
      h(
        "ol.phases",
        roundPhases(game).map((phase) => step(game, phase)),
      ),
      h(
        "p.supply",
        h("span", t("pool"), points(Math.max(game.pool, 0))),
        h("span", t("deck"), h("b", game.deck_size)),
        h("span", t("discards"), h("b", game.discard_size)),
      ),
      h("ul.standings", { "aria-hidden": true }, game.seats.map(standing)),
    ]);
  return { element, show };
}
