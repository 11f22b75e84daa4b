// What this browser remembers.

export const recall = (name) => JSON.parse(localStorage.getItem(`rftg.${name}`));
export const remember = (name, value) => localStorage.setItem(`rftg.${name}`, JSON.stringify(value));

/** {id, name, token}, or null. */
export const account = () => recall("account");

export function setAccount(value) {
  remember("account", value);
  dispatchEvent(new Event("rftg:account"));
}
