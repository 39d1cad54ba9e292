"""Real handshakes with Postgres, Redis and mail servers that have a private authority."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

import players
from cluster.programs import CommandError, free_ports, run, running
from cluster.waiting import eventually
from own_servers import PASSWORD, OwnServers


def database(servers: OwnServers, mode: str, host: str = "127.0.0.1") -> dict[str, str]:
    url = f"postgres://parlour@{host}:{servers.postgres_port}/spare?sslmode={mode}"
    return {"PARLOUR_DATABASE_URL": url, "PGPASSWORD": PASSWORD}


def trust(servers: OwnServers) -> dict[str, str]:
    return {"SSL_CERT_FILE": str(servers.authority)}


@contextmanager
def site(variables: dict[str, str], log: Path) -> Iterator[str]:
    address = f"127.0.0.1:{free_ports(1)[0]}"
    with running(["parlour", "up", "--listen", address], log, env=variables):
        eventually("it is ready", lambda: "Parlour is ready" in log.read_text())
        yield address


def test_postgres_must_show_a_trusted_certificate_for_its_name(servers: OwnServers) -> None:
    run("parlour", "migrate", env=database(servers, "verify-full") | trust(servers))
    with pytest.raises(CommandError, match="UnknownIssuer"):
        run("parlour", "migrate", env=database(servers, "verify-full"))
    with pytest.raises(CommandError, match="not valid for name"):
        run(
            "parlour", "migrate", env=database(servers, "verify-full", "localhost") | trust(servers)
        )


def test_redis_must_show_a_trusted_certificate(servers: OwnServers) -> None:
    variables = database(servers, "require") | {"PARLOUR_REDIS_URL": servers.redis_url}
    with pytest.raises(CommandError, match=r"Redis .* UnknownIssuer"):
        run("parlour", "up", "--listen=127.0.0.1:0", env=variables, timeout=120)


def test_mail_waits_until_its_server_is_trusted(servers: OwnServers, tmp_path: Path) -> None:
    variables = database(servers, "require") | {"PARLOUR_SMTP_URL": servers.smtps.url}
    with site(variables, log := tmp_path / "distrustful.log") as gateway:
        players.register(gateway, "grace")
        eventually("the certificate is refused", lambda: "UnknownIssuer" in log.read_text())
    assert players.fetch(servers.smtps.pages, "/api/v1/messages")["total"] == 0
    with site(variables | trust(servers), tmp_path / "trusting.log"):
        assert "/verify?token=" in players.mailed_link(servers.smtps.pages)
