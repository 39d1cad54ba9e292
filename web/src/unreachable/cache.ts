// The site's service worker. It keeps only the page that says that the site can't be reached, and
// asks the network first, so it can never show an app older than the server's.

import { findKept, keepFiles, keptFiles, worker } from "@/lib/serviceWorker";

keepFiles();
worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate";
  const file = isPage ? "unreachable.html" : request.url.replace(worker.registration.scope, "");
  if (!keptFiles.includes(file)) return;
  event.respondWith(fetch(request).catch(async () => (await findKept(file)) ?? Response.error()));
});
