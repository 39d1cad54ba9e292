"""The compose file, as Docker Compose reads it, with its containers run as processes."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest

import players
from cluster import postgres
from cluster.api import Object
from cluster.network import Network
from cluster.programs import CHART, HELMS, ROOT, run, running


def configuration(**variables: str) -> Object:
    flags = [f"--file={ROOT}/deploy/compose.yaml", "--env-file=/dev/null"]
    return dict(json.loads(run("docker-compose", *flags, "config", "--format=json", env=variables)))


@pytest.fixture
def services() -> dict[str, Object]:
    return dict(configuration()["services"])


def test_postgres_is_not_process_1(services: dict[str, Object]) -> None:
    assert services["postgres"]["init"] is True


def test_another_postgres_keeps_its_data_in_another_volume() -> None:
    assert configuration()["volumes"]["postgres"]["name"] == "parlour_postgres"
    moved = configuration(POSTGRES_IMAGE="postgres:18-trixie", POSTGRES_VOLUME="postgres-18")
    assert moved["volumes"]["postgres"]["name"] == "parlour_postgres-18"
    server = moved["services"]["postgres"]
    assert server["image"] == "postgres:18-trixie"
    assert [each["target"] for each in server["volumes"]] == [server["environment"]["PGDATA"]]


def test_a_second_file_mounts_script_games_where_they_are_played() -> None:
    files = f"{ROOT}/deploy/compose.yaml:{ROOT}/deploy/compose.games.yaml"
    variables = {"COMPOSE_FILE": files, "GAMES_FOLDER": str(ROOT / "examples/games")}
    text = run("docker-compose", "--env-file=/dev/null", "config", "--format=json", env=variables)
    for name in ["rooms", "experiments"]:
        service = json.loads(text)["services"][name]
        (volume,) = service["volumes"]
        assert (volume["source"], volume["read_only"]) == (variables["GAMES_FOLDER"], True)
        assert service["environment"]["PARLOUR_GAMES"] == volume["target"]
        assert "PARLOUR_DATABASE_URL" in service["environment"]


def test_it_has_the_charts_images_and_opens_only_port_8080(services: dict[str, Object]) -> None:
    ports = [(name, port) for name, each in services.items() for port in each.get("ports", [])]
    public = [(name, port["published"]) for name, port in ports if "host_ip" not in port]
    assert public == [("gateway", "8080")]
    build = services["migrate"]["build"]
    assert Path(build["context"]) == ROOT
    assert (ROOT / build["dockerfile"]).is_file()
    chart = run(HELMS[4], "template", CHART)
    assert all(f'image: "{service["image"]}"' in chart for service in services.values())


def test_its_commands_and_variables_make_a_site(
    services: dict[str, Object], folder: Path, loopback: str
) -> None:
    (folder := folder / "compose").mkdir()
    hosts = {name: f"{loopback}.1.{number}" for number, name in enumerate(services, start=1)}
    network = Network(folder)
    network.publish({name: [address] for name, address in hosts.items()})
    given = services["postgres"]["environment"]
    user, password = given["POSTGRES_USER"], given["POSTGRES_PASSWORD"]
    statements = [
        f"CREATE ROLE {user} LOGIN SUPERUSER PASSWORD '{password}'",
        f"CREATE DATABASE {user}",
    ]
    postgres.create(folder / "data", password, statements, given["POSTGRES_INITDB_ARGS"].split())

    with ExitStack() as stack:
        for name in sorted(services, key=lambda name: "depends_on" in services[name]):
            host, words = hosts[name], services[name].get("command") or []
            # What each image adds, but on an address of its own.
            command = {
                "postgres": ["postgres", "-D", "data", "-k", "", "-h", host],
                "redis": [*words, "--bind", host],
                "mail": ["mailpit", *words, f"-s{host}:1025", f"-l{host}:8025", "-dmail.db"],
            }.get(name, ["parlour", *words])
            named = services[name].get("environment", {}).items()
            variables = {key: text for key, text in named if text is not None} | network.variables
            variables["PARLOUR_LISTEN"] = f"{host}:8080"
            options = postgres.USER if name == "postgres" else {"env": variables}
            stack.enter_context(running(command, folder / f"{name}.log", cwd=folder, **options))

        gateway = f"{hosts['gateway']}:8080"
        players.wait_for(gateway)
        players.Match(gateway).finish()
        players.register(gateway, "grace")
        link = players.mailed_link(f"{hosts['mail']}:8025")
        assert link.startswith("http://localhost:8080/verify?token=")
