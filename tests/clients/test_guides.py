"""The commands of the README and the guides, as they are written there.

docs/internals/testing.md says how to write a block.
"""

import re
import shlex
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from .manual import Block, Step, fits, run, shell_blocks
from .server import ENVIRONMENT, PARLOUR, ROOT

GUIDES = [page for part in ("play", "design", "host") for page in ROOT.glob(f"docs/{part}/**/*.md")]
PAGES = ["README.md", *sorted(str(page.relative_to(ROOT)) for page in GUIDES)]

DOCKER = "needs a container engine"
CLUSTER = "needs a cluster; helm/tests takes the same steps against a real API server"
NEW_CRATE = "compiles a new crate; scripts/test-example builds and tests the same game"
LONG_STUDY = "plays thousands of matches with their replays; a simulate or a compare plays two"
AUDIT = "takes a minute of CPU or more; `make verdicts` runs audits"

# For each page, the blocks that are not run: some text that only that block has, and the reason.
NOT_RUN = {
    "README.md": {
        "make run": "makes a release build, and runs this very test",
        "docker build": DOCKER,
        "parlour simulate": LONG_STUDY,
    },
    "docs/design/audit.md": {"parlour audit": AUDIT, "parlour tune": LONG_STUDY},
    "docs/design/new-game.md": {
        "cargo new": NEW_CRATE,
        "cargo test": NEW_CRATE,
        "-- simulate": NEW_CRATE,
        "-- compare": NEW_CRATE,
        "-- up --lan": NEW_CRATE,
        "docker build": DOCKER,
    },
    "docs/design/study.md": {
        "parlour audit": AUDIT,
        "card73.cost": LONG_STUDY,
        "parlour tune": LONG_STUDY,
    },
    "docs/host/backup.md": {"docker exec": DOCKER},
    "docs/host/backup-containers.md": {
        **dict.fromkeys(["-- pg_dump", "stopped=true", "statefulset", "stopped=false"], CLUSTER),
        **dict.fromkeys(["postgres pg_dump", "compose down", "postgres pg_restore"], DOCKER),
    },
    "docs/host/demo.md": {"make demo": "compiles; scripts/test builds it for the browser tests"},
    "docs/host/docker.md": {"docker build": DOCKER, "docker run": DOCKER, "compose up": DOCKER},
    "docs/host/install.md": {
        "cargo install": "makes a release build; `make check-install` does it",
        "--lan": "opens a port to the network; `make check-install` does it in a namespace",
    },
    "docs/host/kubernetes.md": {"kind create": CLUSTER},
    "docs/host/upgrade.md": {"helm upgrade": CLUSTER, "helm rollback": CLUSTER},
}
# What a reader has to supply in those blocks.
PLACEHOLDERS = {"my.yaml": "deploy/values/production.yaml", "ID": str(uuid.UUID(int=1))}


def is_run(page: str, block: Block) -> bool:
    return not any(text in block.text for text in NOT_RUN.get(page, {}))


def steps_of(page: str, *, are_run: bool) -> list[Step]:
    blocks = [block for block in shell_blocks(ROOT / page) if is_run(page, block) == are_run]
    return [step for block in blocks for step in block.steps]


def run_in_new_home(steps: list[Step]) -> list[str]:
    # A socket's path must be short, which rules out pytest's own folders.
    with tempfile.TemporaryDirectory(prefix="guide-", dir="/tmp") as folder:
        return run(steps, Path(folder))


def succeed(*command: str, folder: Path = ROOT) -> str:
    done = subprocess.run(
        command, env=ENVIRONMENT, cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{shlex.join(command)} failed:\n{done.stderr}"
    return done.stdout


def value_after(flag: str, words: list[str]) -> str:
    return words[words.index(flag) + 1]


def check_without_running(words: list[str], scratch: Path) -> None:
    """Checks as much of a command as is cheap: its flags, files, targets or chart values."""
    # A game's own guide is followed from the folder above the clone.
    words = [re.sub(r"^(\.\./)?parlour/", "", word) for word in words]
    words = [PLACEHOLDERS.get(word, word) for word in words]
    match words:
        case ["parlour", "simulate" | "compare", *_]:
            words[words.index("--games") + 1] = "2"
            succeed(PARLOUR, *words[1:], folder=scratch)
        case ["parlour", *arguments] | ["cargo", "run", "--release", "--", *arguments]:
            # An unknown flag is refused before `--help` is reached.
            succeed(PARLOUR, *arguments, "--help")
        case ["docker" | "kubectl", *rest] if "exec" in rest and "parlour" in rest:
            for start, word in enumerate(rest[:-1]):
                if word == "parlour" and rest[start + 1] in ("admin", "replay"):
                    succeed(PARLOUR, *rest[start + 1 :], "--help")
        case ["make", target]:
            succeed("make", "--dry-run", target)
        case ["docker", "build", *_]:
            assert (ROOT / value_after("--file", words)).is_file()
        case ["cargo", "add", "parlour", *_]:
            assert (ROOT / value_after("--path", words) / "Cargo.toml").is_file()
        case ["helm", "install" | "upgrade", *arguments]:
            succeed("helm", "template", *(it for it in arguments if it != "--reuse-values"))


@pytest.mark.parametrize("page", [page for page in PAGES if steps_of(page, are_run=True)])
def test_commands_print_what_the_page_shows(page: str) -> None:
    steps = steps_of(page, are_run=True)
    for step, printed in zip(steps, run_in_new_home(steps), strict=True):
        is_as_shown = step.output is None or fits(step.output, printed)
        assert is_as_shown, f"$ {step.command}prints:\n{printed}\nnot:\n{step.output}"


@pytest.mark.parametrize("page", NOT_RUN)
def test_commands_that_are_not_run_are_listed_and_well_formed(page: str, tmp_path: Path) -> None:
    blocks = shell_blocks(ROOT / page)
    for text in NOT_RUN[page]:
        assert sum(text in block.text for block in blocks) == 1, f"{text!r} must name one block"
    for step in steps_of(page, are_run=False):
        succeed("bash", "-nc", step.command)
        for line in step.command.replace("\\\n", " ").splitlines():
            check_without_running(shlex.split(line, comments=True), tmp_path)


def test_the_variables_that_the_guides_export_exist() -> None:
    text = "".join(block.text for page in PAGES for block in shell_blocks(ROOT / page))
    exported = set(re.findall(r"export (PARLOUR_\w+)", text))
    assert exported
    with_flags = set(re.findall(r"PARLOUR_\w+", succeed(PARLOUR, "up", "--help")))
    assert exported - with_flags <= {"PARLOUR_LOG", "PARLOUR_LOG_FORMAT"}


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (Step("parlour perft --no-such-flag\n", None), "unexpected argument"),
        (Step("false\ntrue\n", None), "failed"),
        (Step("docker ps\n", None), "NOT_RUN"),
        (Step("parlour games\n", "error: …\n"), "should have failed"),
    ],
)
def test_a_block_that_does_not_work_fails(step: Step, complaint: str) -> None:
    with pytest.raises(AssertionError, match=complaint):
        run_in_new_home([step])


def test_only_an_ellipsis_stands_for_other_output() -> None:
    assert fits("a … c\n…\nz\n", "a b c\nx\ny\nz\n")
    assert not fits("a\n", "a\nb\n")
    assert not fits("a … c\n", "a b\nb c\n")
    assert not fits("1.5\n", "105\n")
    assert not fits("", "a\n")
