// Your hand and your decision: choose, confirm, and change a move while it is sealed.

import { post } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { when } from "../lib/time.js";
import { button, toast } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { Choice } from "./choice.js";
import { actionCards, handCards, offeredCards, optionButtons, prestigeToggle } from "./offers.js";
import { duel } from "./takeovers.js";

function instruction(choice) {
  const { option, prompt } = choice;
  if (choice.pick?.zone === "mixed") return t("hint.mix");
  if (option) return option.text;
  if (choice.actions?.withPrestige) return t("hint.strengthen");
  if (choice.actions) return t(prompt.kind === "action" ? "hint.action" : "hint.late");
  if (choice.pass && prompt.options.length === 1 && !choice.placesFromHand) return t("hint.only_pass");
  if (choice.placesFromHand && choice.listed.length) return t("hint.place_or_option");
  if (choice.placesFromHand) return t(prompt.options.length > 1 ? "hint.place" : "hint.nothing");
  return t(prompt.kind === "setup" ? "hint.start" : "hint.option");
}

function runningCount({ actions, pick, picked }) {
  if (!pick) return actions?.size > 1 && h("output.count", `${actions.pressed.length} / ${actions.size}`);
  const needed = [0, pick.max].includes(pick.min) ? pick.max : `${pick.min}–${pick.max}`;
  const count = `${t(`mark.${pick.purpose}`)} ${picked.length} / ${needed}`;
  return h("output.count", { class: picked.length > pick.max && "over" }, count);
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
    const { pass, prompt } = choice;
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
        duel(choice, game, cards),
        !sending && optionButtons(choice, cards, edit),
        offeredCards(choice, cards, edit),
        handCards(game.you.hand, choice, cards, edit, fresh),
      ),
      h(
        "div.controls",
        h("p.instruction", { class: choice.listed.includes(choice.option) && "repeated" }, instruction(choice)),
        runningCount(choice),
        prestigeToggle(choice, edit),
        game.you.sealed && control("keep", t("sealed.keep"), () => change(() => (choice = null))),
        choice.placing !== null && control("back", t("back"), () => change(() => choice.choose(null))),
        pass &&
          choice.placing === null &&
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
