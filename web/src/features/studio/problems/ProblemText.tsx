import { Link } from "react-router";
import type { Problem } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { SCRIPT } from "../draft/content";
import { filePath } from "../paths";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";

/** A problem's words, after a link to its place in the draft. */
export function ProblemText({ problem: { file, line, message } }: { problem: Problem }) {
  const t = useText(messages);
  const { game, contents } = useWorkspace();
  const place = line > 0 ? t(file === SCRIPT ? "line" : "row", { file, line: `${line}` }) : file;
  // A sheet's fault names its file and row itself.
  const words = message.startsWith(`${file}, row `)
    ? message.slice(file.length).replace(/^, row \d+[,:] /, "")
    : message;
  return (
    <span>
      {contents.has(file) && (
        <>
          <Link replace to={filePath(game.id, file, line)}>
            {place}
          </Link>
          {": "}
        </>
      )}
      <span lang="en">{words}</span>
    </span>
  );
}
