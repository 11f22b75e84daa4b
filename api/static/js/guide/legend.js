// What the symbols mean: those that this game's cards and seats can show, and no others.

import { face } from "../cards/face.js";
import { drawn, good, icon, keyword, never, numeral, orb, points, prestige } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { expansionOf } from "../rules/expansions.js";
import { freshPrestige } from "../table/seats.js";

const KINDS = ["novelty", "rare", "genes", "alien", "any"];
const ICONS = ["world", "development", "peaceful", "shield", "eye", "hand", "tableau", "discard", "swap", "saved"];
const TAKEOVER_ICONS = ["takeover", "destroy", "defense"];
const PHASES = ["trade", "setup", "action", "hand-limit"];

/** Each as [symbol, text]. */
export function legend(options, cards) {
  const all = Object.values(cards);
  const faces = h("div", all.map(face));
  const ifDrawn = (selector, name, symbol) => faces.querySelector(selector) && [symbol, t(`symbol.${name}`)];
  const ifOn = (isOn, name, symbol) => isOn && [symbol, t(`symbol.${name}`)];
  const hasPrestige = expansionOf(options).prestige;
  const keywords = [...new Set(all.flatMap((card) => card.keywords))].sort();
  return [
    ...KINDS.map((kind) => all.some((card) => card.kind === kind) && [good(kind), t(`guide.${kind}`)]),
    ifDrawn(".good", "good", good()),
    ifDrawn(".points", "vp", points(1)),
    ifDrawn(".drawn", "drawn", drawn(1)),
    ifDrawn(".orb[data-goods=production]", "production", orb(null, "production")),
    ifDrawn(".orb[data-goods=windfall]", "windfall", orb(null, "windfall")),
    ...[...ICONS, ...TAKEOVER_ICONS].map((name) => ifDrawn(`.icon-${name}`, name, icon(name))),
    ifDrawn(".owner", "owner", h("span.owner", icon("shield"), ">0")),
    ifDrawn(".idle", "idle", h("span.idle", icon("takeover"))),
    ifDrawn(".never", "never", never(orb("alien"))),
    ["›", t("symbol.gives")],
    ["/", t("symbol.per")],
    ["×2", t("symbol.times")],
    ["≠", t("symbol.different")],
    ...PHASES.map((phase) => ifDrawn(`[data-phase=${phase}]`, phase, numeral(phase))),
    ...keywords.map((name) => {
      const text = t("symbol.keyword", { keyword: t(`keyword.${name}`) });
      return faces.querySelector(`[data-keyword=${CSS.escape(name)}]`) && [keyword(name), text];
    }),
    ifOn(hasPrestige, "prestige", prestige()),
    ifOn(hasPrestige, "fresh", freshPrestige()),
    ifOn(hasPrestige, "crown", icon("crown")),
    ifOn(hasPrestige, "once", icon("once")),
    ifOn(options.goals, "goal", icon("goal")),
  ].filter(Boolean);
}
