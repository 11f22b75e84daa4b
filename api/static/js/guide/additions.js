// Which of the expansions' rules a game uses. Each name is the key `guide.NAME` in the locales.

import { expansionOf } from "../rules/expansions.js";

const [STORM, REBEL, BRINK] = ["gathering-storm", "rebel-vs-imperium", "brink-of-war"];
const [ALIEN, XENO] = ["alien-artifacts", "xeno-invasion"];

// By the part of the guide that tells it: each rule, and the sets that have a card for it or bring it themselves.
const RULES = {
  aim: { start_worlds: [REBEL, ALIEN, XENO] },
  round: { choose_late: [BRINK] },
  explore: { mix: [REBEL], always_mix: [XENO], discard_for_prestige: [BRINK] },
  develop: { draw_then_discard: [BRINK], save: [BRINK] },
  settle: {
    hand_military: [STORM],
    goods_military: [BRINK, ALIEN, XENO],
    goods_discount: [BRINK],
    conquer_peaceful: [REBEL],
    xeno: [XENO],
    second: [STORM],
    conquer_second: [BRINK],
    upgrade: [BRINK],
    leftover: [ALIEN],
    free: [ALIEN],
    flip: [ALIEN],
    good_on_placing: [ALIEN, XENO],
  },
  consume: {
    optional: [STORM, ALIEN, XENO],
    each_kind: [REBEL, ALIEN, XENO],
    pairs: [XENO],
    free_vp: [REBEL, XENO],
    ante: [REBEL],
    any_kind: [BRINK],
  },
  produce: { paid_production: [STORM, XENO], paid_windfall: [BRINK, XENO], tranship: [ALIEN] },
  end: { limits: [REBEL], prestige: [BRINK] },
};

// Parts of their own, and their points in order.
const TOPICS = {
  goals: ["first", "most"],
  takeovers: ["declare", "strength", "defend", "outcome"],
  prestige: ["leader", "action"],
};

/** What this game adds to a part of the base game's guide. */
export function additions(options, part) {
  const { sets } = expansionOf(options);
  const used = Object.entries(RULES[part] ?? {}).filter(([, from]) => from.some((set) => sets.includes(set)));
  return used.map(([rule]) => `${part}.${rule}`);
}

/** The parts that only this game's guide has, each as [name, points]. */
export function topics(options) {
  const { prestige } = expansionOf(options);
  const isOn = { goals: options.goals, takeovers: options.takeovers, prestige };
  const more = { takeovers: prestige ? ["prevent"] : [] };
  return Object.entries(TOPICS)
    .filter(([name]) => isOn[name])
    .map(([name, points]) => [name, [...points, ...(more[name] ?? [])].map((point) => `${name}.${point}`)]);
}
