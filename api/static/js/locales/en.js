// Each language has the same keys, and the same {values} in each.

import account from "./en/account.js";
import common from "./en/common.js";
import errors from "./en/errors.js";
import guide from "./en/guide.js";
import home from "./en/home.js";
import lobby from "./en/lobby.js";
import replay from "./en/replay.js";
import table from "./en/table.js";
import terms from "./en/terms.js";
import tournaments from "./en/tournaments.js";

export default {
  ...account,
  ...common,
  ...errors,
  ...guide,
  ...home,
  ...lobby,
  ...replay,
  ...table,
  ...terms,
  ...tournaments,
};
