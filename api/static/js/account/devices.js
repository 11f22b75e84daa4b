// Each device has a token of its own, so that a lost one can be revoked.

import { get, post, randomKey, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { absolute, place } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { when } from "../lib/time.js";
import { button, confirmThen, copyField, field, form, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const labelOf = (token) => token.label ?? t("devices.unnamed");

export const deviceName = (token) => h("span.grow", labelOf(token), h("small", when(token.created_at)));

/** Gives a function that makes a sign-in link. After a lost reply it gets the link that was made, and no second one. */
export function linkMaker() {
  let retry_secret = randomKey();
  return async (label) => {
    const { id, token } = await post("/me/tokens", { label, retry_secret });
    retry_secret = randomKey();
    return { id, link: absolute(place("/sign-in", { token })) };
  };
}

export async function devicesPanel() {
  const list = h("ul.rows");
  const shown = h("div");
  const makeLink = linkMaker();
  let newest;
  const refresh = async () => fill(list, (await get("/me/tokens")).items.map(row));
  const revoke = (token) =>
    confirmThen(t("devices.revoke"), t("devices.revoke.warning", { label: labelOf(token) }), async () => {
      await remove(`/me/tokens/${token.id}`).catch(allowing("token_not_found"));
      if (token.id === newest?.id) fill(shown);
      await refresh();
    });
  const row = (token) =>
    h(
      "li",
      deviceName(token),
      token.current ? h("span.tag", t("devices.current")) : button(t("devices.revoke"), () => revoke(token)),
    );
  const add = async ({ label }) => {
    newest = await makeLink(label.value.trim() || undefined);
    label.value = "";
    fill(shown, copyField(t("devices.link"), newest.link), h("p.note", t("devices.warning")));
    await refresh();
  };
  await refresh();
  const label = field(t("devices.label"), h("input", { name: "label", maxlength: 100 }));
  const adding = form(add, h("div.inline", label, h("button", t("devices.add"))));
  return panel(t("devices"), h("p.note", t("devices.note")), list, adding, shown);
}
