// What each expansion brings to a game. The server has the last word on which options go together.

const BASE = { seats: 4, sets: [] };

/** `sets` are the expansions whose cards are in the deck. `goals` and `takeovers` say that the switch exists. */
export const EXPANSIONS = {
  "gathering-storm": { seats: 5, sets: ["gathering-storm"], goals: true },
  "rebel-vs-imperium": { seats: 6, sets: ["gathering-storm", "rebel-vs-imperium"], goals: true, takeovers: true },
  "brink-of-war": {
    seats: 6,
    sets: ["gathering-storm", "rebel-vs-imperium", "brink-of-war"],
    goals: true,
    takeovers: true,
    prestige: true,
    search: true,
  },
  "alien-artifacts": { seats: 5, sets: ["alien-artifacts"] },
  "xeno-invasion": { seats: 5, sets: ["xeno-invasion"] },
};

export const expansionOf = (options) => EXPANSIONS[options.expansion] ?? BASE;

export const MOST_SEATS = Math.max(...Object.values(EXPANSIONS).map(({ seats }) => seats));

/** The options that only some expansions have, and whether each is on unless the creator says otherwise. */
export const SWITCHES = { goals: true, takeovers: false };
