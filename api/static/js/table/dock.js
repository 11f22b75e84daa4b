// Your hand and your decision: choose, confirm, and change a move while it is sealed.

import { h, redraw } from "../lib/dom.js";
import { deadline } from "../lib/time.js";
import { button, toast } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { actionCards, handCards, offeredCards, optionButtons } from "./offers.js";
import { duel } from "./takeovers.js";
import { moveUnderWay, sendMove } from "./unsent.js";

export function dock({ id, cards, signal, onAnswer }) {
  const element = h("section.dock", { "aria-label": t("dock") });
  const body = h("div.decision");
  // It outlives every redraw, or a screen reader would not speak its changes.
  const spoken = h("p.unseen", { role: "status" });
  element.append(spoken, body);
  let game, fresh, question, choice, note, sending;

  const due = () => game.seats[game.you.seat].deadline;

  function change(step) {
    note = null;
    step();
    draw();
  }

  /** Choose a move as if the player had, without sending it. `words` stay until the choice changes. */
  function suggest(move, words) {
    const prompt = game.you.prompt ?? game.you.sealed?.prompt;
    if (sending || prompt?.id !== move.prompt) return;
    change(() => ([choice, note] = [Choice.of({ prompt, move }, game.you.hand), words]));
  }

  async function awaitAnswer(delivery) {
    const asked = question;
    change(() => (sending = true));
    try {
      const answer = await delivery.answer;
      if (!answer || signal.aborted) return;
      onAnswer(answer);
      // Confirming the move that stands changes nothing on the server, so no new question comes.
      if (question === asked && game.you.sealed) choice = null;
    } finally {
      change(() => (sending = false));
    }
  }

  function send(move) {
    scrollTo(0, 0); // On a phone, that is where the next prompt comes.
    return awaitAnswer(sendMove(id, { ...move, replaces: game.you.sealed?.seq }));
  }

  function deciding() {
    const edit = sending ? null : change;
    const keep = { key: "keep", label: t("sealed.keep"), work: () => change(() => (choice = null)) };
    return [
      heading(choice.prompt.text, due() && deadline(due())),
      game.you.timeouts > 0 && h("p.problem", t("timeouts", { count: game.you.timeouts })),
      h(
        "div.offers",
        actionCards(choice, edit),
        duel(choice, game, cards),
        !sending && optionButtons(choice, cards, edit),
        offeredCards(choice, cards, edit),
        handCards(game.you.hand, choice, cards, edit, fresh),
      ),
      controls(choice, { change: edit, send, note, wayOut: game.you.sealed && keep }),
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

  const heading = (text, aside) => h("h2", { tabindex: -1, "data-home": true }, text, aside && h("small", aside));

  function draw() {
    element.hidden = !game.you || game.status !== "playing";
    if (element.hidden) return;
    const names = game.seats.filter((seat) => seat.waiting).map(seatName);
    const awaited = names.length ? t("awaiting", { names: listing(names) }) : t("resolving");
    const said = note ?? (choice ? choice.prompt.text : awaited);
    if (spoken.textContent !== said) spoken.textContent = said;
    element.classList.toggle("deciding", Boolean(choice));
    element.dataset.prompt = choice && !sending ? choice.prompt.id : "";
    redraw(body, [game.you, choice ?? awaited, note, sending, fresh, due()], () =>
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
    if (asked !== question) [choice, note] = [prompt ? new Choice(prompt, hand) : null, null];
    question = asked;
    draw();
    // A move can still be on its way from an earlier visit to this page.
    const delivery = !sending && game.you && moveUnderWay(id);
    if (delivery) {
      suggest(delivery.move);
      awaitAnswer(delivery);
    }
  }
  return { element, show, suggest };
}
