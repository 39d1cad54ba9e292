// The service worker, which keeps one build's files so that the demo starts with no network.
// A newer build takes over once every tab of the older one is closed.

import { findKept, keepFiles, worker } from "@/lib/serviceWorker";

keepFiles();

worker.addEventListener("fetch", (event) => {
  event.respondWith(findKept(event.request).then((kept) => kept ?? fetch(event.request)));
});
