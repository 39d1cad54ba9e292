import "./ui/base.css";
import { BrowserRouter } from "react-router";
import { connectToGateway } from "./api/gateway";
import { mount } from "./app/App";

mount(connectToGateway(), BrowserRouter);

// Pages that came over plain HTTP have no service workers, and the development server builds none.
if (import.meta.env.PROD) navigator.serviceWorker?.register("/cache.js").catch(console.warn);
