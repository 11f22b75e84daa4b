// The order of a round's phases, and the phase that each action calls.

import { expansionOf } from "./expansions.js";

const PHASES = ["explore", "develop", "settle", "consume", "produce"];
const ACTION_PHASES = {
  search: "search",
  "explore-5": "explore",
  "explore-1-1": "explore",
  develop: "develop",
  settle: "settle",
  trade: "consume",
  "consume-x2": "consume",
  produce: "produce",
};

/** Every phase that a game with these options can have, in order. */
export const phasesOf = (options) => (expansionOf(options).search ? ["search", ...PHASES] : PHASES);

/** The phases to show for the round in hand. A search is rare, so it takes no place until somebody has chosen one. */
export const roundPhases = ({ options, phases }) =>
  phasesOf(options).filter((phase) => phase !== "search" || phases.includes(phase));

export const plainAction = (action) => action.replace(/^prestige-/, "");
export const isStrengthened = (action) => action !== plainAction(action);
export const phaseOfAction = (action) => ACTION_PHASES[plainAction(action)];

/** Whether an action calls this phase. The others, such as the set-up, just happen. */
export const isCalled = (phase) => Object.values(ACTION_PHASES).includes(phase);
