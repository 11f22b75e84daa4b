// Web Push on this device: subscribing, and keeping the subscription true to the account and the language.

import { get, post, Problem, remove } from "../lib/api.js";
import { allowing } from "../lib/problems.js";
import { account, recall, remember } from "../lib/session.js";
import { language } from "../lib/words.js";

const WORKER = "/service-worker.js";
// The server refuses a subscription as it would a webhook, whose words would mislead here.
const REFUSALS = { invalid_hook: { code: "push_refused" }, too_many_hooks: { code: "push_full" } };
// The only policy that the page may make. It gives one address, and no markup.
const policy = window.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => WORKER });

/** Why this browser cannot take push messages, or null if it can. */
export function pushObstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) {
    // Safari alone has `standalone`, and on an iPhone or iPad it gives push only to a page on the Home Screen.
    return navigator.standalone === false && navigator.maxTouchPoints > 0 ? "not_installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

/** What this device last told the server, as {id, token, endpoint, language}, or null while push is off. */
export const pushRecord = () => recall("push");

const browsersSubscription = async () =>
  (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

async function tellServer(subscription) {
  const { token } = account();
  const { id } = await post("/me/push", subscription.toJSON());
  remember("push", { id, token, endpoint: subscription.endpoint, language });
}

async function subscribe(applicationServerKey) {
  await navigator.serviceWorker.register(policy?.createScriptURL("") ?? WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier subscription may be for another key or account, or one that its push service has dropped.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export async function turnPushOn() {
  // Browsers ask only straight after a press, so nothing is awaited before this.
  if ((await Notification.requestPermission()) !== "granted") throw new Problem({ code: "push_not_allowed" });
  const { public_key } = await get("/push");
  const subscription = await subscribe(bytesOf(public_key)).catch(() => {
    throw new Problem({ code: "push_failed" });
  });
  await tellServer(subscription).catch(async (error) => {
    await unsubscribe();
    throw error.code in REFUSALS ? new Problem(REFUSALS[error.code]) : error;
  });
}

/** End the browser's subscription. Its push service then tells the server, at the next message. */
async function unsubscribe() {
  remember("push", null);
  await (await browsersSubscription())?.unsubscribe();
}

export async function turnPushOff() {
  if (!pushRecord()) return;
  await remove(`/me/push/${pushRecord().id}`).catch(allowing("hook_not_found", "unauthenticated"));
  await unsubscribe();
}

/** Whether both the browser and the server still hold this device's subscription. */
export async function isPushOn() {
  // A renewal that fails must not keep the player from the switch.
  await keepPushCurrent().catch(() => {});
  if (!pushRecord()) return false;
  const { items } = await get("/me/push");
  const isKnown = items.some(({ id }) => id === pushRecord()?.id);
  if (!isKnown) await unsubscribe();
  return isKnown;
}

/** Follow a change of account or language, and a browser that has renewed or dropped the subscription. */
export async function keepPushCurrent() {
  const record = pushRecord();
  if (!record) return;
  const subscription = await browsersSubscription();
  // The server keeps a subscription only for as long as the token that made it.
  if (!subscription || record.token !== recall("account")?.token) return unsubscribe();
  if (account() && (record.language !== language || record.endpoint !== subscription.endpoint)) {
    await tellServer(subscription);
  }
}
