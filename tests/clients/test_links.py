"""The relative links of the repository's Markdown, and the pages that its sources name."""

import re
import subprocess
from collections import Counter
from functools import cache
from pathlib import Path

from .manual import FENCE
from .server import ROOT

MANUAL = ROOT / "docs"
PAGES = [*ROOT.glob("*.md"), *MANUAL.rglob("*.md"), ROOT / "examples/README.md"]


def prose(page: Path) -> str:
    return FENCE.sub("", page.read_text())


@cache
def anchors(page: Path) -> set[str]:
    """The anchors of a page's headings, as GitHub makes them."""
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    names = Counter(re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings)
    return {f"{name}-{n}" if n else name for name, count in names.items() for n in range(count)}


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each relative link."""
    targets = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def test_every_link_and_anchor_resolves() -> None:
    broken = [
        f"{page.relative_to(ROOT)}: {target}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken, "\n".join(broken)


def test_every_page_and_image_is_linked_to() -> None:
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert {*MANUAL.rglob("*.md"), *MANUAL.rglob("*.png")} - linked == set()


def test_the_pages_that_sources_name_exist() -> None:
    # Not migrations, which can't be edited once they are released.
    folders = ["crates", "deploy", "examples", "helm", "scripts", "services", "tests", "web/tools"]
    command = ["grep", "-rIhoE", "--exclude-dir=target", r"docs/[a-z/-]+\.md", *folders]
    named = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert [path for path in named.split() if not (ROOT / path).exists()] == []
