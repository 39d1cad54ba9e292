"""The chart on a real API server, with its Pods run as processes."""

import json
import secrets
from functools import partial
from pathlib import Path

import pytest
import yaml

import players
from cluster.namespace import Namespace
from cluster.programs import CHART, HELMS, ROOT, CommandError
from cluster.waiting import eventually
from own_servers import PASSWORD, OwnServers
from test_rendering import VALUES

SERVICES = [
    "accounts",
    "verification",
    "rooms",
    "friends",
    "messaging",
    "lobby",
    "experiments",
    "studio",
]
# The Pods share this machine's network, whose DNS is never out of date.
LOCAL = ["--set=listenHost=$(POD_IP),rollout.minReadySeconds=2,rollout.drainSeconds=3"]


class Release:
    def __init__(self, namespace: Namespace, helm: int, *values: str | Path) -> None:
        self._namespace, self._helm, self._values = namespace, HELMS[helm], [*LOCAL, *values]

    def helm(self, action: str, *flags: str | Path) -> str:
        return self._namespace.run(self._helm, action, "parlour", *flags)

    def deploy(self, action: str, *flags: str) -> str:
        """Installs or upgrades, and gives the notes."""
        notes = self.helm(action, CHART, *self._values, *flags)
        self._namespace.settle()
        return notes

    def gateway(self) -> str:
        spec = self._namespace.get("services/parlour-gateway")["spec"]
        address = f"{spec['clusterIP']}:{spec['ports'][0]['port']}"
        players.wait_for(address)
        return address

    def secrets(self) -> dict[str, dict[str, str]]:
        found = [each for each in self._namespace.items("secrets") if each["type"] == "Opaque"]
        return {each["metadata"]["name"]: each["data"] for each in found}

    def pods(self, *components: str) -> set[str]:
        pods = [pod for each in components for pod in self._namespace.ready_pods(each)]
        return {pod["metadata"]["uid"] for pod in pods}

    def upgrade_and_roll_back_during_play(self, *flags: str) -> players.Match:
        """Replaces every Pod of Parlour's twice, and gives one of the matches."""
        first = self.pods("gateway", *SERVICES)
        with players.playing(self.gateway()):
            self.deploy("upgrade", "--set=image.tag=next", *flags)
        second = self.pods("gateway", *SERVICES)
        with players.playing(self.gateway()) as matches:
            self.helm("rollback")
            self._namespace.settle()
        assert not first & second
        assert not second & self.pods("gateway", *SERVICES)
        return matches[0]

    def stop(self) -> None:
        self.helm("upgrade", CHART, "--reuse-values", "--set=stopped=true", "--wait")
        gone = ["--for=delete", "--selector=parlour/monitored", "--timeout=1m"]
        self._namespace.run("kubectl", "wait", "pod", *gone)

    def in_postgres(self, program: str, arguments: str) -> None:
        self._namespace.execute("postgres", [program, "-Upostgres", *arguments.split()])

    def restore_on_a_new_volume(self, dump: Path) -> None:
        """Follows docs/host/backup-containers.md."""
        self._namespace.run(
            "kubectl", "delete", "statefulset", "parlour-postgres", "--cascade=foreground"
        )
        volume = "--set=postgres.bundled.volume=data-2"
        self.helm("upgrade", CHART, "--reuse-values", volume, "--wait")
        flags = "--no-owner --no-privileges --single-transaction"
        self.in_postgres("pg_restore", f"-d parlour {flags} {dump}")
        self.in_postgres("vacuumdb", "--analyze-only parlour")
        self.deploy("upgrade", "--reuse-values", "--set=stopped=false")

    def uninstall(self) -> None:
        self.helm("uninstall")

        def others() -> list[str]:
            self._namespace.node.check()
            names = [pod["metadata"]["name"] for pod in self._namespace.items("pods")]
            return [name for name in names if name != "parlour-test"]

        eventually("only the test's Pod is left", lambda: not others())


@pytest.mark.parametrize(
    "flag",
    [
        *[pytest.param(f"--values={file}", id=file.stem) for file in VALUES],
        pytest.param("--set=listenHost=[::]", id="ipv6"),
        pytest.param("--set=service.type=LoadBalancer", id="load-balancer"),
    ],
)
def test_the_api_server_accepts_every_example(namespace: Namespace, flag: str) -> None:
    rendered = namespace.run(HELMS[4], "template", "parlour", CHART, flag)
    # These kinds are defined by add-ons.
    unknown = ["HTTPRoute", "Middleware", "ServiceMonitor"]
    known = [each for each in yaml.safe_load_all(rendered) if each["kind"] not in unknown]
    strictly = ["--dry-run=server", "--validate=strict", "--warnings-as-errors"]
    namespace.run("kubectl", "create", *strictly, "--filename=-", text=yaml.safe_dump_all(known))


def test_default_values_under_helm_4(namespace: Namespace, tmp_path: Path) -> None:
    release = Release(namespace, 4)
    notes = release.deploy("install")
    assert len(release.pods("gateway", *SERVICES)) == 18
    gateway, generated, servers = release.gateway(), release.secrets(), release.pods("postgres")

    # What the notes promise.
    players.register(gateway, "grace")
    mail_pages = f"{namespace.ready_pods('mail')[0]['status']['podIP']}:8025"
    assert "Open http://localhost:8080," in notes
    assert players.mailed_link(mail_pages).startswith("http://localhost:8080/verify?token=")
    make_admin = notes.partition("exec deployment/parlour-accounts -- ")[2].splitlines()[0]
    password = namespace.execute("accounts", make_admin.split()).split()[-1]
    log_in = "accounts.v1.AccountService/Login"
    players.call(gateway, log_in, login="ada", password=password)

    # The players' tokens were signed with a key that the upgrade replaces.
    match = release.upgrade_and_roll_back_during_play("--set=signingKey.generation=2")
    assert release.secrets() == generated
    assert release.pods("postgres") == servers
    upgraded = yaml.safe_load_all(
        namespace.run(HELMS[4], "get", "manifest", "parlour", "--revision=2")
    )
    changed = {
        each["metadata"]["name"]
        for each in upgraded
        if each["kind"] == "Secret" and each["data"] != generated[each["metadata"]["name"]]
    }
    assert changed == {"parlour-signing-key"}
    release.helm("test")

    release.uninstall()
    assert release.secrets() == {"parlour-postgres": generated["parlour-postgres"]}
    release.deploy("install", "--set=defaults.replicas=1")
    match.verify(release.gateway())

    running = players.Match(release.gateway())
    running.move()
    release.stop()
    release.in_postgres("pg_dump", f"-Fc parlour --file={tmp_path}/parlour.dump")
    release.restore_on_a_new_volume(tmp_path / "parlour.dump")
    claims = {each["metadata"]["name"] for each in namespace.items("persistentvolumeclaims")}
    assert claims == {"data-parlour-postgres-0", "data-2-parlour-postgres-0"}
    namespace.execute("rooms", ["parlour", "replay", "--match", match.id])
    players.call(release.gateway(), log_in, login="ada", password=password)
    running.finish()

    namespace.run("kubectl", "scale", "deployment/parlour-friends", "--replicas=0")
    eventually("friends has gone", lambda: not release.pods("friends"))
    with pytest.raises(CommandError, match="parlour-test"):
        release.helm("test")
    # A time-out of Helm's names the Pod too.
    assert namespace.get("pods/parlour-test")["status"]["phase"] == "Failed"


def test_production_values_with_own_servers_under_helm_3(
    namespace: Namespace, servers: OwnServers, tmp_path: Path
) -> None:
    namespace.create("ConfigMap", "site-authorities", {"ca.crt": servers.authority.read_text()})
    for name, data in {
        "site-service-secret": {"secret": secrets.token_hex()},
        "site-postgres": {"password": PASSWORD},
        "site-roles": {service: f"{service}'s {PASSWORD}" for service in SERVICES},
        "site-redis": {"url": servers.redis_url},
        "site-smtp": {"url": servers.starttls.url},
    }.items():
        namespace.create("Secret", name, data)
    here = {
        "defaults": {"replicas": 1, "settings": {"OTEL_SDK_DISABLED": True}},
        "services": {"gateway": {"replicas": 1}, "rooms": {"replicas": 1}},
        "postgres": {"external": {"host": "127.0.0.1", "port": servers.postgres_port}},
        "serviceMonitor": {"enabled": False},
        "ingress": {"traefikRedirectFrom": ""},
        # One generated Secret, which must survive under Helm 3 too.
        "signingKey": {"existingSecret": ""},
    }
    (tmp_path / "here.json").write_text(json.dumps(here))
    files = [ROOT / "deploy/values/production.yaml", tmp_path / "here.json"]
    release = Release(namespace, 3, *[f"--values={file}" for file in files])

    release.deploy("install", "--wait", "--wait-for-jobs")
    assert not release.pods("postgres", "redis", "mail")
    players.register(release.gateway(), "grace")
    link = players.mailed_link(servers.starttls.pages)
    assert link.startswith("https://play.example.org/verify?token=")

    generated = release.secrets()
    with players.playing(release.gateway()):
        # The lobby's first migration seems new, and fails since its tables exist.
        old_lobby = release.pods("lobby")
        servers.sql("UPDATE lobby.migrations SET version = -version")
        release.helm("upgrade", CHART, "--reuse-values", "--set=image.tag=next")
        for words in ["can't migrate the lobby schema", "lobby schema is behind"]:
            eventually(f"a Pod says: {words}", partial(namespace.has_logged, words))
        assert release.pods("lobby") == old_lobby
        servers.sql("UPDATE lobby.migrations SET version = -version")

        release.deploy("upgrade", "--set=image.tag=next")
        assert release.pods("lobby") != old_lobby
        assert release.secrets() == generated
        release.helm("rollback", "1")
        namespace.settle()
    release.helm("test")
    release.uninstall()
