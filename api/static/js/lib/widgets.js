// Buttons, forms and dialogs that show their own failures.

import { h } from "./dom.js";
import { Problem } from "./problems.js";
import { t } from "./words.js";

let toastTimer;

/** A toast with a `topic` can be withdrawn once it is no longer true. */
export function toast(text, topic = "") {
  const element = document.getElementById("toast");
  element.dataset.topic = topic;
  element.textContent = text;
  // Opened anew, it lies above any dialog that has opened since.
  element.togglePopover(false);
  element.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 6000);
}

export function withdrawToast(topic) {
  const element = document.getElementById("toast");
  if (element.dataset.topic === topic) element.togglePopover(false);
}

/** Tell the user of a refusal. Anything else is a fault of ours, and also belongs in the console. */
export function report(error, show = toast) {
  if (error.name === "AbortError") return;
  if (error instanceof Problem) return void show(error.message);
  show(t("error.page_fault"));
  throw error;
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

/** The browser's own messages would be in its language, which need not be the page's. */
function checkFields({ elements }) {
  const wrong = [...elements].find((control) => control.willValidate && !control.validity.valid);
  if (!wrong) return;
  wrong.focus();
  const label = wrong.ariaLabel ?? wrong.labels[0]?.firstChild.textContent;
  const code = wrong.validity.valueMissing ? "blank_field" : "bad_field";
  throw Object.assign(new Problem({ code, label }), { control: wrong });
}

/**
 * A refusal shows inside the form, which keeps what was typed: under the error's `control`, or else at the end.
 * `submit` gets the form's fields by name.
 */
export function form(submit, ...children) {
  const problem = h("p.problem", { role: "alert" });
  const show = (text) => {
    // The form may have been closed or drawn anew while it waited.
    if (!element.checkVisibility()) return toast(text);
    problem.textContent = text;
    problem.scrollIntoView({ block: "nearest" });
  };
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = "";
    const send = async () => {
      try {
        checkFields(element);
        await submit(element.elements, event.submitter);
      } catch (error) {
        const row = [...element.children].find((child) => child.contains(error.control ?? null));
        element.insertBefore(problem, row?.nextSibling ?? null);
        throw error;
      }
    };
    whileBusy(element, send, show);
  };
  const element = h("form", { onsubmit, novalidate: true }, children, problem);
  return element;
}

export const field = (label, control) => h("label.field", h("span", label), control);

export const checkbox = (label, attributes, note) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label, note && h("small", note)));

/** `options` is a list of [value, label]. */
const selectOptions = (options, chosen) =>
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
export function confirmThen(title, warning, work, ...details) {
  const submit = async () => {
    await work();
    element.close();
  };
  const keep = button(t("cancel"), () => element.close(), { autofocus: true });
  const buttons = h("div.buttons", keep, h("button.danger", title));
  const element = dialog(title, form(submit, h("p", warning), details, buttons));
}

/** A plain link to the server could carry neither the token nor the language. */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text to pass on. Browsers offer the clipboard only on HTTPS and localhost; the field can be copied anywhere. */
export function copyField(label, value) {
  const input = h("input", { readonly: true, value, "data-key": label, onfocus: () => input.select() });
  const copy = () =>
    navigator.clipboard.writeText(value).then(
      () => toast(t("copied")),
      () => toast(t("error.not_copied")),
    );
  const copying = isSecureContext && button(t("copy"), copy, { "data-key": `copy-${label}` });
  return h("div.inline", field(label, input), copying);
}
