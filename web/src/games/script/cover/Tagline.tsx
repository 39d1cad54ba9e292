import { useSheet } from "./useSheet";

export default function Tagline({ id }: { id: string }) {
  return useSheet(id)?.about;
}
