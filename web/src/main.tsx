import "./ui/base.css";
import { BrowserRouter } from "react-router";
import { connectToGateway } from "./api/gateway";
import { mount } from "./app/App";

const backend = connectToGateway();
mount(backend, BrowserRouter);

// Only an app that Safari has installed has this.
if ("standalone" in navigator && navigator.standalone) {
  import("./api/ownSession").then((it) => it.moveToOwnSession(backend)).catch(console.warn);
}

// Pages that came over plain HTTP have no service workers, and the development server builds none.
if (import.meta.env.PROD) navigator.serviceWorker?.register("/cache.js").catch(console.warn);
