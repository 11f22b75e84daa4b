// Choosing a name.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { account, setAccount } from "../lib/session.js";
import { dialog, field, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";

/** A form that registers the visitor if need be, and goes on with `then(fields, submitter)`. */
export function nameForm(then, ...children) {
  const key = field(t("register.key"), h("input", { name: "key", autocomplete: "off" }));
  key.hidden = true;
  const submit = async (fields, submitter) => {
    try {
      const body = !account() && { name: fields.nickname.value, registration_key: fields.key.value || undefined };
      if (body) setAccount(await post("/players", body));
    } catch (error) {
      if (error.code === "registration_closed") key.hidden = false;
      throw error;
    }
    await then(fields, submitter);
  };
  const name = h("input", { name: "nickname", required: true, autofocus: true, autocomplete: "nickname" });
  return form(submit, !account() && [field(t("register.name"), name), key], children);
}

/** Do something that needs an account, asking for a name first if there is none. */
export function withAccount(work) {
  if (account()) return work();
  const then = async () => {
    await work();
    asking.close();
  };
  const asking = dialog(t("register.title"), nameForm(then, h("div.buttons", h("button.primary", t("continue")))));
}
