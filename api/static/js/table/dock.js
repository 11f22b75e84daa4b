// Your hand and your decision: choose, confirm, and change a move while it is sealed.

import { post } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { when } from "../lib/time.js";
import { button, toast } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { Choice } from "./choice.js";
import { actionCards, handCards, offeredCards, optionButtons } from "./offers.js";

function instruction(choice) {
  const { option, prompt } = choice;
  if (option) return option.text;
  if (prompt.kind === "action") return t("hint.action");
  if (choice.placesFromHand) return t(prompt.options.length > 1 ? "hint.place" : "hint.nothing");
  return t(prompt.kind === "setup" ? "hint.start" : "hint.option");
}

function runningCount({ prompt, actions, pick, picked }) {
  const actionCount = prompt.options[0].actions?.length;
  if (!pick) return actionCount > 1 && h("output.count", `${actions.length} / ${actionCount}`);
  const needed = [0, pick.max].includes(pick.min) ? pick.max : `${pick.min}–${pick.max}`;
  return h("output.count", `${t(`mark.${pick.purpose}`)} ${picked.length} / ${needed}`);
}

export function dock({ id, cards, signal, onAnswer }) {
  const element = h("section.dock", { "aria-label": t("dock") });
  const body = h("div.decision");
  // It outlives every redraw, or a screen reader would not speak its changes.
  const spoken = h("p.unseen", { role: "status" });
  element.append(spoken, body);
  let game, fresh, question, choice, sending;

  function change(step) {
    step();
    draw();
  }

  async function send(move) {
    const body = { ...move, replaces: game.you.sealed?.seq };
    change(() => (sending = true));
    scrollTo(0, 0); // On a phone, that is where the next prompt comes.
    try {
      // A move is safe to send again, so it waits out a lost connection.
      onAnswer(await persist(signal, () => post(`/games/${id}/moves`, body, { signal })));
    } finally {
      change(() => (sending = false));
    }
  }

  function deciding() {
    const { pass, prompt, option } = choice;
    const { deadline } = game.seats[game.you.seat];
    const edit = sending ? null : change;
    const control = (key, label, work, more) => button(label, work, { "data-key": key, disabled: sending, ...more });
    const onlyPass = pass && prompt.options.length === 1;
    return [
      heading(prompt.text, deadline && [t("deadline"), " ", when(deadline)]),
      game.you.timeouts > 0 && h("p.problem", t("timeouts", { count: game.you.timeouts })),
      h(
        "div.offers",
        actionCards(choice, edit),
        !sending && optionButtons(choice, cards, edit),
        offeredCards(choice, cards, edit),
        handCards(game.you.hand, choice, cards, edit, fresh),
      ),
      h(
        "div.controls",
        h("p.instruction", instruction(choice)),
        runningCount(choice),
        game.you.sealed && control("keep", t("sealed.keep"), () => change(() => (choice = null))),
        choice.placing !== null && control("back", t("back"), () => change(() => choice.choose(null))),
        pass &&
          !option?.card &&
          control("pass", pass.text, () => send({ prompt: prompt.id, option: pass.id }), {
            class: onlyPass && "primary",
          }),
        !onlyPass &&
          control("confirm", t("confirm"), () => send(choice.move), {
            class: "primary",
            disabled: sending || !choice.isComplete,
          }),
      ),
    ];
  }

  function waiting(awaited) {
    const { sealed, hand } = game.you;
    const made = sealed && Choice.of(sealed, hand);
    const reopen = () => change(() => (choice = new Choice(sealed.prompt, hand)));
    return [
      heading(awaited),
      h("div.offers", made && offeredCards(made, cards), handCards(hand, made, cards, null, fresh)),
      made &&
        h(
          "div.controls",
          h("p.instruction", t("sealed", { move: made.option.text })),
          sealed.prompt.options.length + Boolean(made.pick) > 1 &&
            button(t("sealed.change"), reopen, { "data-key": "change" }),
        ),
    ];
  }

  const heading = (text, note) => h("h2", { tabindex: -1, "data-home": true }, text, note && h("small", note));

  function draw() {
    element.hidden = !game.you || game.status !== "playing";
    if (element.hidden) return;
    const names = game.seats.filter((seat) => seat.waiting).map(seatName);
    const awaited = names.length ? t("awaiting", { names: listing(names) }) : t("resolving");
    const said = choice ? choice.prompt.text : awaited;
    if (spoken.textContent !== said) spoken.textContent = said;
    element.classList.toggle("deciding", Boolean(choice));
    element.dataset.prompt = choice && !sending ? choice.prompt.id : "";
    const { deadline } = game.seats[game.you.seat];
    redraw(body, [game.you, choice ?? awaited, sending, fresh, deadline], () =>
      choice ? deciding() : waiting(awaited),
    );
  }

  function show(latest, drawn) {
    const wasChanging = choice && game.you.sealed && !sending;
    [game, fresh] = [latest, drawn];
    const { prompt, sealed, hand } = game.you ?? {};
    if (wasChanging && !sealed) toast(t("sealed.too_late"));
    // What the player has half chosen stays for as long as the question does.
    const asked = JSON.stringify([prompt, sealed?.seq, hand]);
    if (asked !== question) choice = prompt ? new Choice(prompt, hand) : null;
    question = asked;
    draw();
  }
  return { element, show };
}
