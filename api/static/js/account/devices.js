// Each device has a token of its own, so that a lost one can be revoked.

import { get, post, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { absolute, place } from "../lib/places.js";
import { when } from "../lib/time.js";
import { button, copyField, field, form, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";

export async function devicesPanel() {
  const list = h("ul.rows");
  const link = h("div");
  const refresh = async () => fill(list, (await get("/me/tokens")).items.map(row));
  const row = (token) =>
    h(
      "li",
      h("span.grow", token.label ?? t("devices.unnamed"), h("small", when(token.created_at))),
      token.current
        ? h("span.tag", t("devices.current"))
        : button(t("devices.revoke"), () => remove(`/me/tokens/${token.id}`).then(refresh)),
    );
  const add = async ({ label }) => {
    const { token } = await post("/me/tokens", { label: label.value || undefined });
    fill(link, copyField(t("devices.link"), absolute(place("/sign-in", { token }))), h("p.note", t("devices.warning")));
    await refresh();
  };
  await refresh();
  const label = field(t("devices.label"), h("input", { name: "label", maxlength: 100 }));
  const adding = form(add, h("div.inline", label, h("button", t("devices.add"))));
  return panel(t("devices"), h("p.note", t("devices.note")), list, adding, link);
}
