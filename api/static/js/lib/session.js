// What this browser remembers.

export const recall = (name) => JSON.parse(localStorage.getItem(`rftg.${name}`));
export const remember = (name, value) => localStorage.setItem(`rftg.${name}`, JSON.stringify(value));

// A refused token stays stored, and is tried again on a reload: the server may only have started on the wrong data.
let refusedToken;

/** The stored account, if the server has refused its token. */
export const staleAccount = () => (refusedToken && recall("account")?.token === refusedToken ? recall("account") : null);

/** {id, name, token, bot_account}, or null for a visitor. */
export const account = () => (staleAccount() ? null : recall("account"));

export function setAccount(value) {
  remember("account", value);
  refusedToken = undefined;
  dispatchEvent(new Event("rftg:account"));
}

/** Follow a change of name, which may come from another device or from the operator. */
export function noteName({ id, name }) {
  if (account()?.id === id && account().name !== name) setAccount({ ...account(), name });
}

/** Go on as a visitor. */
export function noteRefused(token) {
  if (token !== account()?.token) return;
  refusedToken = token;
  dispatchEvent(new Event("rftg:refused"));
}

/** Draw the page again for an account that has changed, under any dialog that is open. */
export const redrawPage = () => dispatchEvent(new Event("rftg:redraw"));
