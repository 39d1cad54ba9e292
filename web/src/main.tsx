import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { connectToGateway } from "./api/gateway";
import { App } from "./app/App";

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");

createRoot(root).render(
  <StrictMode>
    <App backend={connectToGateway()} />
  </StrictMode>,
);
