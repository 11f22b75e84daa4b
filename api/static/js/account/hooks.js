// This panel manages the webhooks that tell you of your turns, or announce a tournament.

import { get, patch, postOnce, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { tournamentPlace } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { when } from "../lib/time.js";
import { button, checkbox, confirmThen, copyField, dialog, field, form, panel, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const EVENTS = ["turn", "invited", "deadline_near", "game_over"];
const FORMATS = Object.entries({ discord: "Discord", slack: "Slack", json: "JSON" });

async function tournamentNote(id) {
  const tournament = await get(`/tournaments/${id}`).catch(allowing("tournament_not_found"));
  return h("small", h("a", { href: tournamentPlace(id) }, t("hooks.tournament", { name: tournament?.name ?? id })));
}

export async function hooksPanel() {
  const list = h("ul.rows");
  const refresh = async () => fill(list, await Promise.all((await get("/hooks")).items.map(row)));
  const drop = (hook) =>
    confirmThen(t("remove"), t("hooks.remove.warning", hook), () =>
      remove(`/hooks/${hook.id}`).catch(allowing("hook_not_found")).then(refresh),
    );
  const row = async (hook) =>
    h(
      "li",
      h(
        "span.grow",
        hook.url,
        hook.tournament && (await tournamentNote(hook.tournament)),
        h("small", hook.events.map((event) => t(`notice.${event}`)).join(" · ")),
        !hook.enabled && h("small.problem", t(`hooks.disabled.${hook.disabled_reason}`)),
      ),
      !hook.enabled && button(t("hooks.enable"), () => patch(`/hooks/${hook.id}`, { enabled: true }).then(refresh)),
      button(t("hooks.deliveries"), () => openDeliveries(hook)),
      button(t("remove"), () => drop(hook)),
    );
  await refresh();
  return panel(t("hooks"), h("p.note", t("hooks.note")), list, hookForm(EVENTS, {}, refresh));
}

/** `scope` has the fields that say what the hook is for. The secret of a new hook shows below the form. */
export function hookForm(offered, scope, done) {
  const secret = h("div");
  const create = postOnce();
  const add = async (fields) => {
    const events = offered.filter((event) => fields[event].checked);
    const hook = await create("/hooks", { url: fields.url.value, format: fields.format.value, events, ...scope });
    fields.url.value = "";
    fill(secret, hook.format === "json" && copyField(t("hooks.secret"), hook.secret));
    await done();
  };
  const adding = form(
    add,
    h(
      "div.inline",
      field(t("hooks.url"), h("input", { name: "url", type: "url", required: true, placeholder: "https://" })),
      field(t("hooks.format"), select({ name: "format" }, FORMATS)),
    ),
    h(
      "div.checks",
      offered.map((name) => checkbox(t(`notice.${name}`), { name, checked: true })),
    ),
    h("div.buttons", h("button", t("hooks.add"))),
  );
  return [adding, secret];
}

async function openDeliveries(hook) {
  const { items } = await get(`/hooks/${hook.id}/deliveries`);
  const row = ({ type, at, delivered, status }) =>
    h(
      "li",
      h("span.grow", t(`notice.${type}`), h("small", when(at))),
      delivered ? t("hooks.delivered") : t(status ? "hooks.failed" : "hooks.no_answer", { status }),
    );
  dialog(t("hooks.deliveries"), items.length ? h("ul.rows", items.map(row)) : h("p.note", t("hooks.none")));
}
