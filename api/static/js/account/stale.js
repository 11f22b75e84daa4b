// What every page says, until it is closed, while the stored sign-in does not work.

import { h } from "../lib/dom.js";
import { reopen } from "../lib/places.js";
import { setAccount, staleAccount } from "../lib/session.js";
import { button, confirmThen } from "../lib/widgets.js";
import { t } from "../lib/words.js";

let closedFor;

export function staleNotice() {
  const stale = staleAccount();
  if (!stale || stale.token === closedFor) return null;
  const keep = (value) => () => {
    setAccount(value);
    reopen();
  };
  const forget = () => confirmThen(t("stale.forget"), t("stale.forget.warning", stale), keep(null));
  const close = () => {
    closedFor = stale.token;
    notice.remove();
  };
  const notice = h(
    "div.narrow",
    h(
      "div.panel",
      h("p.problem", { role: "alert" }, t("stale.note", stale)),
      h("div.buttons", button(t("stale.forget"), forget), button(t("retry"), keep(stale)), button(t("close"), close)),
    ),
  );
  return notice;
}
