import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { type SavedVariant, VariantService } from "@/gen/parlour/experiments/v1/experiments_pb";

const VARIANTS = "saved variants";

export function useVariants() {
  const client = useClient(VariantService);
  return useQuery({
    queryKey: [VARIANTS, useMe().player?.id],
    queryFn: async () => (await client.listVariants({ pageSize: LARGEST_PAGE })).variants,
  });
}

export function useVariantChanges() {
  const client = useClient(VariantService);
  const queries = useQueryClient();
  const onSuccess = () => queries.invalidateQueries({ queryKey: [VARIANTS] });
  const saving = useMutation({
    mutationFn: (variant: Omit<SavedVariant, "$typeName">) => client.saveVariant({ variant }),
    onSuccess,
  });
  const deleting = useMutation({
    mutationFn: ({ game, name }: SavedVariant) => client.deleteVariant({ game, name }),
    onSuccess,
  });
  return { saving, deleting };
}
