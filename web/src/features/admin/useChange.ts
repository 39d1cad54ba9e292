import { type QueryKey, useMutation, useQueryClient } from "@tanstack/react-query";

/** A call that is done once the queries under `queryKey` have been read again. */
export function useChange<Result, Input = void>(
  queryKey: QueryKey,
  call: (input: Input) => Promise<Result>,
) {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess: () => queries.invalidateQueries({ queryKey }),
  });
}
