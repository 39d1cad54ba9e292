import { type ComponentProps, useRef } from "react";
import { Button } from "@/ui/Button";

interface Props extends ComponentProps<typeof Button> {
  accept?: string;
  takes?: "one" | "many" | "folder";
  onFiles(files: File[]): void;
}

/** A button that opens the browser's dialog for files. */
export function FileButton({ accept, takes = "one", onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={takes === "many"}
        {...(takes === "folder" && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise the same file couldn't be chosen again after it was changed.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
