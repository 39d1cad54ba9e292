import { type ComponentType, createElement, lazy, type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Route, Routes } from "react-router";
import type { Backend } from "@/api/backend";
import { scriptFailures } from "@/api/errors";
import { BackendContext } from "@/api/useBackend";
import { routes } from "@/features/registry";
import { gameRoutes } from "@/games/registry";
import { dropRepeatedInput } from "@/lib/gestures";
import { Home } from "./Home";
import { NotFound } from "./NotFound";
import { PlayerScope } from "./PlayerScope";
import { Shell } from "./Shell";

const pages = [...routes, ...gameRoutes].map(([path, load]) => (
  <Route key={path} path={path} element={createElement(lazy(load))} />
));

export function mount(backend: Backend, Router: ComponentType<{ children: ReactNode }>) {
  const root = document.getElementById("root");
  if (!root) throw new Error("index.html has no #root");
  addEventListener("vite:preloadError", ({ payload }) => scriptFailures.add(payload));
  dropRepeatedInput();
  createRoot(root).render(
    <StrictMode>
      <BackendContext value={backend}>
        <Router>
          <PlayerScope>
            <Routes>
              <Route element={<Shell />}>
                <Route index element={<Home />} />
                {pages}
                <Route path="*" element={<NotFound />} />
              </Route>
            </Routes>
          </PlayerScope>
        </Router>
      </BackendContext>
    </StrictMode>,
  );
}
