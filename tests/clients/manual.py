"""Reads the shell blocks of a Markdown page, and runs them as a reader would."""

import os
import re
import shlex
import signal
import socket
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .server import ENVIRONMENT, PARLOUR

FENCE = re.compile(r"^( *)```(\w*) ?(\S*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)
# Any other language is refused, so that a block marked `bash` can't escape the test.
NOT_SHELL = {"", "csv", "ini", "lua", "rust", "sql", "text", "ts", "yaml"}
SITE, MONITOR = "127.0.0.1:8080", "127.0.0.1:9090"
# The longest page takes half a minute of CPU, and compilers may be running beside it.
PAGE_SECONDS = 600

PRELUDE = """\
set -euo pipefail

# These would act on the real machine or cluster of whoever runs the test.
for program in cargo docker helm kind kubectl make npm sudo; do
  eval "$program() { echo 'list this block in NOT_RUN: it uses $program'; return 1; }"
done

stop_site() {
  if [ -n "${site-}" ]; then kill "$site" && wait "$site"; fi
  site=
}
trap stop_site EXIT

# Waits until the site that was just started has printed a whole line into the given file.
await_site() {
  site=$!
  until [ -s "$1" ] && [ -z "$(tail -c 1 "$1")" ]; do kill -0 "$site"; sleep 0.05; done
}
"""


@dataclass
class Step:
    command: str
    # What the page says that it prints. A block marked `sh` says nothing.
    output: str | None


@dataclass
class Block:
    text: str
    steps: list[Step]


def shell_blocks(page: Path) -> list[Block]:
    blocks = []
    for _, language, file, text in FENCE.findall(page.read_text()):
        if file:
            save = f"mkdir -p {Path(file).parent}\nprintf %s {shlex.quote(text)} >{file}"
            blocks.append(Block(text, [Step(save, None)]))
        elif language == "sh":
            blocks.append(Block(text, [Step(text, None)]))
        elif language == "console":
            blocks.append(Block(text, transcript_steps(text)))
        else:
            assert language in NOT_SHELL, f"{page}: mark shell blocks `sh` or `console`"
    return blocks


def transcript_steps(text: str) -> list[Step]:
    """A command begins after `$ `, and goes on until it is whole. The rest is its output."""
    before, *parts = re.split(r"^\$ ", text, flags=re.MULTILINE)
    assert not before, f"a console block must begin with a command:\n{text}"
    steps = []
    for part in parts:
        lines = part.splitlines(keepends=True)
        command = lines.pop(0)
        while lines and not is_whole(command):
            command += lines.pop(0)
        steps.append(Step(command, "".join(lines)))
    return steps


def is_whole(command: str) -> bool:
    syntax = subprocess.run(["bash", "-nc", command], capture_output=True, check=False)
    return syntax.returncode == 0 and not command.endswith("\\\n")


def fits(shown: str, printed: str) -> bool:
    """`…` stands for any text within a line, and alone on a line for any number of lines."""
    pattern = "".join(
        r"(?:.*\n)*?" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r" *\n"
        for line in shown.splitlines()
    )
    ended = printed if printed.endswith("\n") or not printed else printed + "\n"
    return re.fullmatch(pattern, ended) is not None


def free_addresses() -> dict[str, str]:
    """A free address for each one that the manual names."""
    with socket.socket() as site, socket.socket() as monitor:
        site.bind(("127.0.0.1", 0))
        monitor.bind(("127.0.0.1", 0))
        return {
            SITE: f"127.0.0.1:{site.getsockname()[1]}",
            MONITOR: f"127.0.0.1:{monitor.getsockname()[1]}",
        }


def search_path(first: Path) -> str:
    """Ends with Postgres's programs, which Homebrew and the RPM packages keep off `PATH`."""
    patterns = [
        "usr/pgsql-*/bin",
        "opt/homebrew/opt/postgresql*/bin",
        "usr/local/opt/postgresql*/bin",
    ]
    installed = [str(folder) for pattern in patterns for folder in Path("/").glob(pattern)]
    folders = [str(first), ENVIRONMENT.get("PARLOUR_POSTGRES_BIN"), ENVIRONMENT["PATH"], *installed]
    return os.pathsep.join(filter(None, folders))


def script_line(step: Step, output: Path) -> str:
    command = step.command.strip()
    if command.startswith("parlour up"):
        return f"stop_site\n{command} >{output} &\nawait_site {output}\n"
    group = f"{{\n{command}\n}} >{output} 2>&1"
    if (step.output or "").startswith("error:"):
        return f"if {group}; then echo 'it should have failed' >>{output}; exit 1; fi\n"
    return f"{group}\n"


def run(steps: list[Step], folder: Path) -> list[str]:
    """Runs the steps in one shell with a new home in `folder`, and gives what each printed."""
    home, programs = folder / "home", folder / "bin"
    home.mkdir()
    programs.mkdir()
    (programs / "parlour").symlink_to(Path(PARLOUR).resolve())
    outputs = [folder / f"output-{index}" for index in range(len(steps))]
    script = "".join(map(script_line, steps, outputs))
    addresses = free_addresses()
    for named, free in addresses.items():
        script = script.replace(named, free)
    assert not re.search(r":(8080|9090)\b", script), f"write {SITE}, which the test can replace"

    with subprocess.Popen(
        ["bash", "-c", PRELUDE + script],
        env={
            **ENVIRONMENT,
            "HOME": str(home),
            "PATH": search_path(programs),
            "PARLOUR_LISTEN": addresses[SITE],
            "PARLOUR_BOT_PAUSE": "0s",
        },
        cwd=home,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    ) as shell:
        try:
            with suppress(subprocess.TimeoutExpired):
                shell.wait(PAGE_SECONDS)
        finally:
            # Ends whatever the page left running. SIGTERM lets a site stop its Postgres.
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGTERM)

    printed = [output.read_text() for output in outputs if output.exists()]
    assert shell.returncode == 0, f"{steps[len(printed) - 1].command}failed:\n{printed[-1]}"
    for named, free in addresses.items():
        printed = [text.replace(free, named) for text in printed]
    return printed
