// Compiled, never run: the generated types must take what a client writes, and refuse its mistakes.
import type {components, operations} from "./rftg";

type Schemas = components["schemas"];

export const game: Schemas["NewGame"] = {seats: [{kind: "me"}, {kind: "bot", level: "normal"}]};
export const war: Schemas["NewOptions"] = {expansion: "brink-of-war", takeovers: true};
export const move: Schemas["NewMove"] = {prompt: "r1-action-2", option: "settle"};
export const phase: Schemas["Phase"] = "settle";

export function answer(prompt: Schemas["Prompt"]): Schemas["NewMove"] {
  const {id, pick} = prompt.options[0];
  return {prompt: prompt.id, option: id, pick: pick?.from.slice(0, pick.min)};
}

export function placed(entry: Schemas["Entry"]): string[] {
  return entry.events.flatMap((event) => (event.type === "placed" ? [event.card] : []));
}

export function offered(prompt: Schemas["Prompt"]): (string | null)[] {
  return prompt.kind === "settle" ? prompt.options.map((option) => option.card) : [];
}

export function attacks(prompt: Schemas["Prompt"]): (number | undefined)[] {
  return prompt.kind === "defend" ? prompt.options.map((option) => option.target?.attack) : [];
}

export function seedOf(line: operations["listReplays"]["responses"][200]["content"]["application/x-ndjson"]) {
  return line.seed satisfies string | null;
}

// @ts-expect-error: there is no such level
export const wrongLevel: Schemas["NewSeat"] = {kind: "bot", level: "expert"};
// @ts-expect-error: there is no such status
export const wrongStatus: Schemas["Game"]["status"] = "over";
// @ts-expect-error: a spectator has no `you`
export const unchecked = (game: Schemas["Game"]) => game.you.hand;
// @ts-expect-error: not every event has a card
export const unnarrowed = (event: Schemas["Event"]) => event.card;
