import { Code } from "@connectrpc/connect";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createElement, lazy } from "react";
import { BrowserRouter, Route, Routes } from "react-router";
import type { Backend } from "@/api/backend";
import { hasCode } from "@/api/errors";
import { BackendContext } from "@/api/useBackend";
import { routes } from "@/features/registry";
import { backoff } from "@/lib/time";
import { Home } from "./Home";
import { NotFound } from "./NotFound";
import { Shell } from "./Shell";

const queries = new QueryClient({
  defaultOptions: {
    // The transport knows better than the browser whether the backend can be reached.
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && hasCode(error, Code.Unavailable),
      retryDelay: backoff,
    },
    mutations: { networkMode: "always" },
  },
});

const pages = routes.map(([path, load]) => (
  <Route key={path} path={path} element={createElement(lazy(load))} />
));

export function App({ backend }: { backend: Backend }) {
  return (
    <BackendContext value={backend}>
      <QueryClientProvider client={queries}>
        <BrowserRouter basename={import.meta.env.BASE_URL}>
          <Routes>
            <Route element={<Shell />}>
              <Route index element={<Home />} />
              {pages}
              <Route path="*" element={<NotFound />} />
            </Route>
          </Routes>
        </BrowserRouter>
      </QueryClientProvider>
    </BackendContext>
  );
}
