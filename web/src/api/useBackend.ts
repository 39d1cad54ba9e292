import type { DescService } from "@bufbuild/protobuf";
import { type Client, createClient } from "@connectrpc/connect";
import { createContext, use, useMemo } from "react";
import type { Backend } from "./backend";

export const BackendContext = createContext<Backend | undefined>(undefined);

export function useBackend(): Backend {
  const backend = use(BackendContext);
  if (!backend) throw new Error("useBackend needs a BackendContext above it");
  return backend;
}

/** A typed client for a service from `@/gen`. */
export function useClient<Service extends DescService>(service: Service): Client<Service> {
  const { transport } = useBackend();
  return useMemo(() => createClient(service, transport), [service, transport]);
}
