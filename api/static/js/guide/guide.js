// The rules of the game in hand in brief, and how to read our cards.

import { cardButton, cardRow } from "../cards/card.js";
import { catalogue } from "../cards/catalogue.js";
import { numeral } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionTerms } from "../lobby/rows.js";
import { phasesOf } from "../rules/phases.js";
import { additions, topics } from "./additions.js";
import { legend } from "./legend.js";

const EXAMPLES = {
  development: "public-works",
  production: "new-vinland",
  windfall: "radioactive-world",
  military: "rebel-outpost",
};

const line = (symbol, ...text) => h("p.line", symbol, h("span", text));
const part = (name, ...children) => [h("h3", t(`guide.${name}`)), h("p", t(`guide.${name}.text`)), children];
const list = (names) =>
  names.length > 0 &&
  h(
    "ul.additions",
    names.map((name) => h("li", t(`guide.${name}`))),
  );

export async function openGuide(options) {
  const cards = await catalogue(options);
  const added = (name) => list(additions(options, name));
  const phase = (name) => [line(numeral(name), h("b", t(`phase.${name}`)), t(`guide.${name}`)), added(name)];
  const examples = Object.entries(EXAMPLES).map(([name, id]) =>
    h("figure", cardRow(cards[id].name, cardButton(cards[id])), h("figcaption", t(`guide.${name}`))),
  );
  dialog(
    t("guide.title"),
    options.expansion && h("p.note", expansionTerms({ options }).join(" · ")),
    part("aim", added("aim")),
    part("round", added("round"), phasesOf(options).map(phase)),
    topics(options).map(([name, rules]) => part(name, list(rules))),
    part("end", added("end")),
    part(
      "cards",
      h("div.examples", examples),
      h(
        "div.legend",
        legend(options, cards).map(([symbol, text]) => line(h("span.sample", symbol), text)),
      ),
    ),
    part("keys"),
  ).classList.add("wide", "guide");
}
