// Model-written, in the terms that players commonly use.

import account from "./ja/account.js";
import common from "./ja/common.js";
import errors from "./ja/errors.js";
import guide from "./ja/guide.js";
import home from "./ja/home.js";
import lobby from "./ja/lobby.js";
import replay from "./ja/replay.js";
import table from "./ja/table.js";
import terms from "./ja/terms.js";
import tournaments from "./ja/tournaments.js";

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
