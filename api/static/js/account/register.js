// Choosing a name.

import { post, randomKey } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { account, recall, redrawPage, remember, setAccount, staleAccount } from "../lib/session.js";
import { dialog, field, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";

/** The secret is stored first, so that asking again gets the account after a lost reply, and even after a reload. */
async function register(name, registration_key) {
  const retry_secret = recall("retry_secret") ?? randomKey();
  remember("retry_secret", retry_secret);
  setAccount(await post("/players", { name, registration_key, retry_secret }));
  remember("retry_secret", null);
}

/** A form that registers the visitor if need be, and goes on with `then(fields, submitter)`. */
export function nameForm(then, ...children) {
  const input = h("input", { name: "nickname", required: true, autofocus: true, autocomplete: "nickname" });
  const name = field(t("register.name"), input);
  const key = field(t("register.key"), h("input", { name: "key", autocomplete: "off" }));
  key.hidden = true;
  const replaced = staleAccount() && h("p.note", t("stale.replaced", staleAccount()));
  const submit = async (fields, submitter) => {
    if (account()) return then(fields, submitter);
    await register(input.value, key.control.value || undefined).catch((error) => {
      if (error.code === "registration_closed") key.hidden = false;
      throw Object.assign(error, { control: error.code === "registration_closed" ? key.control : input });
    });
    name.replaceWith(h("p", t("register.done", account())));
    key.remove();
    replaced?.remove();
    const { hash } = location;
    try {
      await then(fields, submitter);
    } finally {
      if (location.hash === hash) redrawPage();
    }
  };
  return form(submit, !account() && [name, key, replaced], children);
}

/** Do something that needs an account, asking for a name first if there is none. */
export function withAccount(work) {
  if (account()) return work();
  const signIn = h("p.note", h("a", { href: "#/sign-in" }, t("sign_in.elsewhere")));
  const then = async () => {
    signIn.remove();
    await work();
    asking.close();
  };
  const naming = nameForm(then, h("div.buttons", h("button.primary", t("continue"))));
  const asking = dialog(t("register.title"), naming, signIn);
}
