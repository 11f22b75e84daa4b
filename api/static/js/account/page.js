// The account's page: its name and preferences, its other panels, and leaving.

import { get, patch, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { go, setTitle } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { account, noteName, setAccount } from "../lib/session.js";
import { button, checkbox, confirmThen, field, form, panel, report, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { provisionalTag } from "../lobby/ratings.js";
import { botMark } from "../profile/link.js";
import { blocksPanel } from "./blocks.js";
import { devicesPanel } from "./devices.js";
import { holidayPanel } from "./holiday.js";
import { hooksPanel } from "./hooks.js";
import { isForMembers } from "./members.js";
import { pushPanel } from "./push-controls.js";
import { signOut } from "./sign-out.js";

export async function accountPage({ root, signal }) {
  if (!account()) return location.replace("#/sign-in");
  setTitle(t("account"));
  const parts = [pushPanel, holidayPanel, devicesPanel, hooksPanel, blocksPanel];
  const [me, ...panels] = await Promise.all([get("/me", {}, { signal }), ...parts.map((make) => make())]);
  const name = h("bdi", me.name);
  const rating = t("account.rating", { ...me.rating, rating: me.rating.rating.toFixed(1) });
  noteName(me);
  root.className = "narrow";
  fill(
    root,
    panel(
      h("span", name, botMark(me.bot_account)),
      h("p.note", rating, " ", provisionalTag(me.rating)),
      renameForm(name),
      checkbox(t("account.auto_pass"), { checked: me.auto_pass, onchange: setAutoPass }, t("account.auto_pass.note")),
    ),
    panels,
    h(
      "div.buttons",
      button(t("account.sign_out"), () => signOut(toLobby)),
      button(t("account.delete"), askToDelete),
    ),
  );
}

function renameForm(heading) {
  const input = h("input", { name: "nickname", value: heading.textContent, required: true, autocomplete: "nickname" });
  const rename = async () => {
    const me = await patch("/me", { name: input.value });
    heading.textContent = input.value = me.name;
    noteName(me);
    toast(t("account.renamed", me));
  };
  return form(rename, h("div.inline", field(t("register.name"), input), h("button", t("account.rename"))));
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
    const mayRemain = (refusal) => isForMembers(refusal) || allowing("player_not_found")(refusal);
    if (await get(`/players/${id}`, {}, { token: null }).catch(mayRemain)) throw error;
  });
  setAccount(null);
  toLobby();
}

function askToDelete() {
  const me = account();
  confirmThen(t("account.delete"), t("account.delete.warning"), () => deleteAccount(me));
}
