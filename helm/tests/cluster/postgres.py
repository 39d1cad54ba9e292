"""Making a Postgres server's data, as its official image does."""

import os
import shutil
from pathlib import Path
from typing import Any

from cluster.programs import run

# Postgres refuses to run as root.
USER: dict[str, Any] = {"user": "nobody"} if os.geteuid() == 0 else {}


def hand_over(path: Path) -> None:
    if USER:
        shutil.chown(path, USER["user"])


def create(data: Path, password: str, statements: list[str], flags: list[str]) -> None:
    """Makes data whose superuser is `postgres`, and which wants a password over TCP."""
    data.mkdir(parents=True)
    hand_over(data)
    options = {"cwd": "/", "env": {}, **USER}
    run("initdb", data, "--username=postgres", "--no-sync", *flags, **options)
    script = "\n".join([f"ALTER ROLE postgres PASSWORD '{password}'", *statements])
    run(
        "postgres",
        "--single",
        "-D",
        data,
        "--exit_on_error=on",
        "postgres",
        input=script,
        **options,
    )
    (data / "pg_hba.conf").write_text("local all all trust\nhost all all all scram-sha-256\n")
