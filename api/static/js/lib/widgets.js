// Buttons, forms and dialogs that show their own failures.

import { Problem } from "./api.js";
import { h } from "./dom.js";
import { t } from "./words.js";

let toastTimer;

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 6000);
}

/** Tell the user of a refusal. Anything else is a fault of ours, and belongs in the console. */
export function report(error, show = toast) {
  if (error instanceof Problem) show(error.message);
  else if (error.name !== "AbortError") throw error;
}

async function whileBusy(element, work, show) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    report(error, show);
  } finally {
    element.ariaBusy = null;
  }
}

export function button(label, work, attributes = {}) {
  // The second half of a double click could land on the next prompt's button.
  const onclick = ({ detail }) => detail < 2 && whileBusy(element, work);
  const element = h("button", { type: "button", onclick, ...attributes }, label);
  return element;
}

/** A refusal shows inside the form, which keeps what was typed. `submit` gets the form's fields by name. */
export function form(submit, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    whileBusy(
      element,
      () => submit(element.elements, event.submitter),
      (text) => (problem.textContent = text),
    );
  };
  const element = h("form", { onsubmit }, children, problem);
  return element;
}

export const field = (label, control) => h("label.field", h("span", label), control);

export const checkbox = (label, attributes, note) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label, note && h("small", note)));

/** `options` is a list of [value, label]. */
export const selectOptions = (options, chosen) =>
  options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));

export const select = (attributes, options, chosen) => h("select", attributes, selectOptions(options, chosen));

export const panel = (title, ...children) => h("section.panel", h("h2", title), children);

export function dialog(title, ...children) {
  const close = button("✕", () => element.close(), { class: "quiet", "aria-label": t("close") });
  const element = h(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => element.remove() },
    h("header", h("h2", title), close),
    children,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** Ask before something that cannot be undone. */
export function confirmThen(title, warning, work) {
  const submit = async () => {
    await work();
    element.close();
  };
  const keep = button(t("cancel"), () => element.close(), { autofocus: true });
  const element = dialog(title, form(submit, h("p", warning), h("div.buttons", keep, h("button.danger", title))));
}

/** Text to pass on. Browsers offer the clipboard only on HTTPS and localhost; the field can be copied anywhere. */
export function copyField(label, value) {
  const input = h("input", { readonly: true, value, "data-key": label, onfocus: () => input.select() });
  const copy = () => navigator.clipboard.writeText(value).then(() => toast(t("copied")));
  const copying = isSecureContext && button(t("copy"), copy, { "data-key": `copy-${label}` });
  return h("div.inline", field(label, input), copying);
}
