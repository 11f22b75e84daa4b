// Shows the server's push messages while the page is closed. It handles no request, and so caches nothing.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  // A game's new message replaces its last one, and must still make the device ring.
  const options = { body, tag, renotify: Boolean(tag), icon: "/static/icons/192.png", data: { url } };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data.url));
});

async function showPage(url) {
  // The account is stored for this origin, which need not be the server's public address.
  const { hash } = new URL(url, location);
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  // A tab's `url` is the one that it was loaded with, and does not say which game it shows. So the last one used goes.
  const tab = tabs.find((tab) => new URL(tab.url).pathname === "/");
  if (!tab) return clients.openWindow(`/${hash}`);
  tab.postMessage({ hash });
  return tab.focus();
}
