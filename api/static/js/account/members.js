// What a stranger sees of a server that only its members may read. The address stays, and opens once they are in.

import { h } from "../lib/dom.js";
import { panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { nameForm } from "./register.js";
import { signInButton } from "./sign-in.js";

export const isForMembers = (error) => error.code === "unauthenticated" && error.reason === "members_only";

export const membersDoor = () =>
  h(
    "div.narrow",
    h("h1", { lang: "en" }, "Race for the Galaxy"),
    panel(t("members"), h("p", t("members.note")), h("div.buttons", signInButton())),
    panel(
      t("members.new"),
      nameForm(() => {}, h("div.buttons", h("button", t("members.register")))),
    ),
  );
