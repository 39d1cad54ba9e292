"""An operator's Postgres, Redis and mail servers, which speak only TLS and want passwords."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from cluster import certificates, postgres
from cluster.programs import Command, free_ports, listens, run, running
from cluster.waiting import eventually

PASSWORD = "p@ss/word#1"
_IN_URL = quote(PASSWORD, safe="")


@dataclass(frozen=True)
class MailServer:
    url: str
    pages: str


@dataclass(frozen=True)
class OwnServers:
    authority: Path
    # Its databases `parlour` and `spare` belong to `parlour`, who is no superuser.
    postgres_port: int
    redis_url: str
    starttls: MailServer
    smtps: MailServer

    def sql(self, statement: str) -> None:
        url = f"postgres://parlour:{_IN_URL}@127.0.0.1:{self.postgres_port}/parlour"
        run("psql", url, "--command", statement, env={})


@contextmanager
def own_servers(folder: Path) -> Iterator[OwnServers]:
    tls = certificates.issue(folder)
    database, redis, *mail_ports = free_ports(6)
    (folder / "users").write_text(f"club:{PASSWORD}\n")

    with ExitStack() as stack:

        def serve(port: int, command: Command, **options: object) -> None:
            stack.enter_context(running(command, folder / f"{port}.log", cwd=folder, **options))
            eventually(f"{command[0]} listens", lambda: listens("127.0.0.1", port))

        def serve_mail(demand: str, url: str) -> MailServer:
            smtp, pages = mail_ports.pop(), mail_ports.pop()
            flags = [
                *[f"--smtp=127.0.0.1:{smtp}", f"--listen=127.0.0.1:{pages}", demand],
                *[f"--smtp-tls-cert={tls.certificate}", f"--smtp-tls-key={tls.key}"],
                *["--smtp-auth-file=users", f"--database={smtp}.db"],
            ]
            serve(smtp, ["mailpit", *flags, "--disable-version-check", "--smtp-disable-rdns"])
            return MailServer(url.format(f"club:{_IN_URL}@127.0.0.1:{smtp}"), f"127.0.0.1:{pages}")

        data = _managed_database(folder / "postgres", tls)
        flags = [f"--port={database}", "--listen_addresses=127.0.0.1"]
        serve(database, ["postgres", "-D", data, "-k", "", "--ssl=on", *flags], **postgres.USER)
        flags = [
            *["--bind", "127.0.0.1", "--port", "0", "--tls-port", str(redis)],
            *["--tls-cert-file", str(tls.certificate), "--tls-key-file", str(tls.key)],
            *["--tls-auth-clients", "no", "--requirepass", PASSWORD, "--save", ""],
        ]
        serve(redis, ["redis-server", *flags])
        yield OwnServers(
            authority=tls.authority,
            postgres_port=database,
            redis_url=f"rediss://:{_IN_URL}@127.0.0.1:{redis}",
            starttls=serve_mail("--smtp-require-starttls", "smtp://{}?tls=required"),
            smtps=serve_mail("--smtp-require-tls", "smtps://{}"),
        )


def _managed_database(data: Path, tls: certificates.Certificates) -> Path:
    statements = [
        f"CREATE ROLE parlour LOGIN CREATEROLE PASSWORD '{PASSWORD}'",
        "CREATE DATABASE parlour OWNER parlour",
        "CREATE DATABASE spare OWNER parlour",
    ]
    postgres.create(data, "not for customers", statements, ["--encoding=UTF8"])
    (data / "pg_hba.conf").write_text("hostssl all all all scram-sha-256\n")
    for name, source in [("server.crt", tls.certificate), ("server.key", tls.key)]:
        (data / name).touch(mode=0o600)
        (data / name).write_bytes(source.read_bytes())
        postgres.hand_over(data / name)
    return data
