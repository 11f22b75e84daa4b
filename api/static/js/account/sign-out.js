// Signing out revokes this device's token, and never leaves the account without a way in.

import { get, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { allowing } from "../lib/problems.js";
import { account, redrawPage, setAccount } from "../lib/session.js";
import { button, confirmThen, copyField, dialog, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { deviceName, linkMaker } from "./devices.js";
import { turnPushOff } from "./push.js";

/** Ask, sign out, and go on with `then`. */
export async function signOut(then) {
  const { name, token } = account();
  const { items } = await get("/me/tokens");
  const others = items.filter(({ current }) => !current);
  const leave = async () => {
    await turnPushOff();
    await remove(`/me/tokens/${items.find(({ current }) => current).id}`, { token }).catch(allowing("unauthenticated"));
    setAccount(null);
    then();
  };
  if (!others.length) return offerSpareLink(name, leave);
  const ways = others.map((other) => h("li", deviceName(other)));
  confirmThen(t("account.sign_out"), t("sign_out.others"), leave, h("ul.rows", ways));
}

function offerSpareLink(name, leave) {
  const makeLink = linkMaker();
  const buttons = (last) => h("div.buttons", button(t("cancel"), () => asking.close(), { autofocus: true }), last);
  const make = async () => {
    const { link } = await makeLink(t("sign_out.spare"));
    redrawPage();
    const confirm = h("button.danger", t("account.sign_out"));
    fill(step, form(leave, h("p", t("sign_out.keep")), copyField(t("devices.link"), link), buttons(confirm)));
    step.querySelector("input").focus();
  };
  const warning = h("p", t("sign_out.only", { name }));
  const step = h("div", form(make, warning, buttons(h("button.primary", t("devices.add")))));
  const asking = dialog(t("account.sign_out"), step);
}
