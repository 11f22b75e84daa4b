// Preferences, and leaving.

import { get, patch, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go, setTitle } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { account, setAccount } from "../lib/session.js";
import { button, checkbox, confirmThen, panel, report, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { devicesPanel } from "./devices.js";
import { hooksPanel } from "./hooks.js";
import { signOut } from "./sign-out.js";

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
      button(t("account.sign_out"), () => signOut(toLobby)),
      button(t("account.delete"), askToDelete),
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

const toLobby = () => go("#/");

async function deleteAccount({ id, token }) {
  await remove("/me", { token }).catch(async (error) => {
    // After a lost reply the token is unknown. So is a revoked one, whose account is still there.
    if (error.code !== "unauthenticated") throw error;
    if (await get(`/players/${id}`, {}, { token: null }).catch(allowing("player_not_found"))) throw error;
  });
  setAccount(null);
  toLobby();
}

function askToDelete() {
  const me = account();
  confirmThen(t("account.delete"), t("account.delete.warning"), () => deleteAccount(me));
}
