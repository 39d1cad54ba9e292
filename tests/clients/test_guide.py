"""The commands of docs/reference/api.md, as they are written there."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

from .server import ENVIRONMENT, PATIENCE_SECONDS, ROOT, Server

# The one line that names a server, which lets the test name its own.
ADDRESS_LINE = "ADDRESS=${ADDRESS:-127.0.0.1:8080}\n"


def run(script: str, address: str, folder: Path) -> str:
    with subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", script],
        env={**ENVIRONMENT, "ADDRESS": address},
        cwd=folder,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            output, _ = shell.communicate(timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(shell.pid, signal.SIGKILL)
            raise
    assert shell.returncode == 0, output
    return output


def test_the_guide_leads_from_nothing_to_a_finished_match(server: Server, tmp_path: Path) -> None:
    guide = (ROOT / "docs/reference/api.md").read_text()
    script = "".join(re.findall(r"^```sh\n(.*?)^```$", guide, re.DOTALL | re.MULTILINE))
    assert script.startswith(ADDRESS_LINE)
    assert "8080" not in script.removeprefix(ADDRESS_LINE)

    output = run(script, server.address, tmp_path)

    assert "parlour.rooms.v1.RoomService\n" in output
    assert "rpc MakeMove" in output
    match = json.loads(output.splitlines()[-1])
    assert (match["ending"]["reason"], match["verified"]) == ("END_REASON_PLAYED_OUT", True)
    assert sum(match["ending"]["scores"]) == 1
    watched = (tmp_path / "watched.json").read_text()
    assert f'"position": {match["moves"]},' in watched
    assert "ROOM_STATUS_CLOSED" in watched
