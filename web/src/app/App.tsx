import { createElement, lazy } from "react";
import { BrowserRouter, Route, Routes } from "react-router";
import type { Backend } from "@/api/backend";
import { BackendContext } from "@/api/useBackend";
import { routes } from "@/features/registry";
import { gameRoutes } from "@/games/registry";
import { Home } from "./Home";
import { NotFound } from "./NotFound";
import { PlayerScope } from "./PlayerScope";
import { Shell } from "./Shell";

const pages = [...routes, ...gameRoutes].map(([path, load]) => (
  <Route key={path} path={path} element={createElement(lazy(load))} />
));

export function App({ backend }: { backend: Backend }) {
  return (
    <BackendContext value={backend}>
      <BrowserRouter basename={import.meta.env.BASE_URL}>
        <PlayerScope>
          <Routes>
            <Route element={<Shell />}>
              <Route index element={<Home />} />
              {pages}
              <Route path="*" element={<NotFound />} />
            </Route>
          </Routes>
        </PlayerScope>
      </BrowserRouter>
    </BackendContext>
  );
}
