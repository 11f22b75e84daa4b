// Preferences, and leaving.

import { get, patch, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go, setTitle } from "../lib/places.js";
import { account, setAccount } from "../lib/session.js";
import { button, checkbox, confirmThen, panel, report, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { devicesPanel } from "./devices.js";
import { hooksPanel } from "./hooks.js";

export async function accountPage({ root, signal }) {
  if (!account()) return location.replace("#/sign-in");
  setTitle(t("account"));
  const [me, devices, hooks] = await Promise.all([get("/me", {}, { signal }), devicesPanel(), hooksPanel()]);
  root.className = "narrow";
  fill(
    root,
    panel(
      me.name,
      h("p.note", t("account.rating", { ...me.rating, rating: me.rating.rating.toFixed(1) })),
      checkbox(t("account.auto_pass"), { checked: me.auto_pass, onchange: setAutoPass }, t("account.auto_pass.note")),
    ),
    devices,
    hooks,
    h(
      "div.buttons",
      signOutButton(),
      leaveButton("account.delete", () => remove("/me")),
    ),
  );
}

async function setAutoPass({ target }) {
  const auto_pass = target.checked;
  try {
    await patch("/me", { auto_pass });
    toast(t("saved"));
  } catch (error) {
    target.checked = !auto_pass;
    report(error);
  }
}

export const signOutButton = () => leaveButton("account.sign_out");

function leaveButton(key, first) {
  const leave = async () => {
    await first?.();
    setAccount(null);
    go("#/");
  };
  return button(t(key), () => confirmThen(t(key), t(`${key}.warning`), leave));
}
