"""schemas/openapi.yaml, against the gateway's routes and its real replies."""

import hashlib
import io
import json
import re
import urllib.error
import urllib.request
import zipfile
from collections.abc import Iterator
from typing import Any

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate
from parlour.accounts.v1 import accounts_pb2
from parlour.rooms.v1 import room_pb2, rooms_pb2, rooms_pb2_grpc

from .server import PASSWORD, PATIENCE_SECONDS, ROOT, Server, eventually, running_server

TEXT = (ROOT / "schemas/openapi.yaml").read_text()
SPEC = yaml.safe_load(TEXT)
OPERATIONS = {(method, path) for path, item in SPEC["paths"].items() for method in item}
BAZAAR = ROOT / "web/e2e/games/bazaar"
NOBODY = "00000000-0000-4000-8000-000000000000"


def closed(node: Any) -> Any:
    """A copy in which no object may have a field that it doesn't describe."""
    if isinstance(node, list):
        return [closed(each) for each in node]
    if not isinstance(node, dict):
        return node
    copy = {key: closed(value) for key, value in node.items()}
    return {"additionalProperties": False, **copy} if "properties" in node else copy


def check(content: Any, value: Any) -> None:
    schema = {**content["application/json"]["schema"], "components": SPEC["components"]}
    Draft202012Validator(closed(schema)).validate(value)


class Client:
    """Calls routes, and holds each request and reply to the description."""

    def __init__(self, address: str) -> None:
        self.url = f"http://{address}"
        no_proxy = urllib.request.ProxyHandler({})
        self.opener = urllib.request.build_opener(no_proxy, urllib.request.HTTPCookieProcessor())
        self.headers = {"content-type": "application/json"}
        self.succeeded: set[tuple[str, str]] = set()

    def send(self, method: str, path: str, body: Any = None) -> Any:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, self.headers, method=method.upper())
        try:
            return self.opener.open(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as refusal:
            return refusal

    def call(
        self,
        method: str,
        route: str,
        body: Any = None,
        *,
        expect: int = 200,
        query: str = "",
        **parameters: Any,
    ) -> Any:
        operation = SPEC["paths"][route][method]
        with self.send(method, route.format(**parameters) + query, body) as reply:
            content, kind = reply.read(), reply.headers.get_content_type()
        text = content.decode(errors="replace")
        assert reply.status == expect, text
        response = operation["responses"][str(expect)]
        if "$ref" in response:
            response = SPEC["components"]["responses"][response["$ref"].split("/")[-1]]
        assert kind in response["content"]
        if expect == 200:
            self.succeeded.add((method, route))
            if not isinstance(body, bytes | None):
                check(operation["requestBody"]["content"], body)
        if kind == "application/zip":
            return content
        if kind != "application/json":
            return text
        check(response["content"], json.loads(text))
        return json.loads(text)


@pytest.fixture(scope="module")
def server() -> Iterator[Server]:
    """Only a script game has pictures."""
    with running_server(f"--games={BAZAAR}") as server:
        yield server


@pytest.fixture
def client(server: Server) -> Client:
    return Client(server.address)


def test_it_is_valid_openapi() -> None:
    validate(SPEC)


def test_it_names_exactly_the_gateways_routes(client: Client) -> None:
    # axum can't list a router's routes, so this reads them where they are declared.
    files = (ROOT / "services/gateway/src/rest").glob("*.rs")
    source = "".join(file.read_text() for file in files).replace("{*path}", "{path}")
    routes = set(re.findall(r'\.route\(\s*"([^"]+)",\s*(?!\s|any\(unknown_route)', source))
    assert routes == set(SPEC["paths"])
    for route in routes:
        for method in ("get", "post", "put", "patch", "delete"):
            with client.send(method, re.sub(r"\{\w+\}", "0", route)) as reply:
                assert (reply.status != 405) == ((method, route) in OPERATIONS), (method, route)


def visit_site(server: Server, client: Client) -> None:
    client.call("get", "/health")
    client.call("get", "/ready")
    assert client.call("get", "/api/openapi.yaml") == TEXT
    first = client.call("get", "/api/games", query="?page_size=1")
    rest = client.call("get", "/api/games", query=f"?page_token={first['next_page_token']}")
    for game in first["games"] + rest["games"]:
        query = f"?players={game['max_seats']}&variant="
        client.call("get", "/api/games/{id}/rules", id=game["id"], query=query)
    client.call("get", "/api/games/{id}/rules", id="lawine", query="?variant=size=5", expect=400)
    sheet = client.call("get", "/api/games/{id}/rules", id="bazaar")["sheet"]
    route = "/api/games/{id}/versions/{version}/pictures/{name}"
    picture = next(card["picture"] for card in sheet["cards"] if card.get("picture"))
    for name, status in [(picture, 200), ("none.png", 404)]:
        client.call("get", route, id="bazaar", version=sheet["version"], name=name, expect=status)


def visit_session(server: Server, client: Client) -> None:
    client.call("post", "/api/session", {"name": "Ada"})
    client.call("post", "/api/session", {"name": 7}, expect=400)
    client.call("post", "/api/session/logout", {"everywhere": True})
    login = server.member("Grace").name
    client.call("post", "/api/session/login", {"login": login, "password": "wrong"}, expect=401)
    client.call("post", "/api/session/login", {"login": login, "password": PASSWORD})
    link = server.guest("Gus").call(
        server.accounts.CreateDeviceLink, accounts_pb2.CreateDeviceLinkRequest()
    )
    for status in (200, 400):
        client.call("post", "/api/session/device", {"token": link.token}, expect=status)


def visit_match(server: Server, client: Client) -> None:
    host, rooms = server.guest("Ada"), rooms_pb2_grpc.RoomServiceStub(server.channel)
    settings = room_pb2.RoomSettings(public=True, move_seconds=3600)
    order = rooms_pb2.CreateRoomRequest(game="mozaika", seats=3, settings=settings)
    created = host.call(rooms.CreateRoom, order)
    room: dict[str, Any] = {"room_id": created.room.id}
    seat = {**room, "ticket": created.ticket}
    host.call(rooms.AddBot, rooms_pb2.AddBotRequest(**room, seat=1, bot="easy"))
    eventually("the room is listed", lambda: client.call("get", "/api/rooms")["rooms"])

    started = host.call(rooms.StartMatch, rooms_pb2.StartMatchRequest(**room)).room
    host.call(rooms.MakeMove, rooms_pb2.MakeMoveRequest(**seat, move=started.legal_moves[0]))
    match: dict[str, Any] = {"id": started.match_id}
    assert client.call("get", "/api/matches/{id}", **match)["status"] == "running"
    host.call(rooms.Resign, rooms_pb2.ResignRequest(**seat))
    eventually("it has ended", lambda: client.call("get", "/api/matches/{id}", **match)["ending"])
    client.call("get", "/api/matches/{id}", id=NOBODY, expect=404)
    for position, status in [(0, 200), (1, 200), (-1, 400), (9999, 404)]:
        route = "/api/matches/{id}/frames/{position}"
        client.call("get", route, **match, position=position, expect=status)


def visit_experiment(server: Server, client: Client) -> None:
    order = {
        "game": "lawine",
        "kind": "league",
        "bots": ["random", "greedy"],
        "games": 4,
        "seed": 1,
    }
    client.call("post", "/api/experiments", order, expect=401)
    client.headers["authorization"] = f"Bearer {server.guest('Ada').token}"
    client.call("post", "/api/experiments", {**order, "games": 0}, expect=400)
    ordered = client.call("post", "/api/experiments", order)
    route = "/api/experiments/{id}"
    eventually("it has a result", lambda: client.call("get", route, id=ordered["id"])["result"])
    client.call("get", route, id=NOBODY, expect=404)

    search = {"kind": "tune", "ranges": ["size=4|6"], "aim": "seats", "margin": 2.5}
    tuned = client.call("post", "/api/experiments", {**order, **search})
    eventually("it has a result", lambda: client.call("get", route, id=tuned["id"])["result"])
    audit = {"game": "lawine", "kind": "audit", "effort": "endless"}
    client.call("post", "/api/experiments", audit, expect=400)


def visit_studio(server: Server, client: Client) -> None:
    games, folder = "/api/studio/games", io.BytesIO()
    with zipfile.ZipFile(folder, "w") as archive:
        for file in BAZAAR.rglob("*"):
            archive.write(file, file.relative_to(BAZAAR.parent))
    client.headers["authorization"] = f"Bearer {server.guest('Ada').token}"
    client.call("post", games, folder.getvalue(), expect=403)
    client.headers["authorization"] = f"Bearer {server.designer('Edith').token}"
    game = client.call("post", games, folder.getvalue(), query="?title=Mine")["game"]

    def call(method: str, route: str, body: Any = None, **more: Any) -> Any:
        return client.call(method, games + "/{game}" + route, body, game=game, **more)

    first = call("get", "/archive", query="?version=1")
    picture = next(path for path in call("get", "")["files"] if path.endswith(".png"))
    content = zipfile.ZipFile(io.BytesIO(first)).read(f"mine/{picture}")
    call("get", "/pictures/{path}", path=f"{hashlib.sha256(content).hexdigest()[:32]}.png")
    sheet = {"rows": call("get", "/sheets/{path}", path="cards.csv")["rows"]}
    call("put", "/sheets/{path}", sheet, path="more.csv", query="?revision=1")
    call("put", "/files/{path}", b"Old", path="rules.md", query="?revision=1", expect=409)
    call("put", "/files/{path}", b"New", path="rules.md", query="?revision=2")
    assert call("post", "/versions", {"note": "Words"}, query="?revision=3")["version"] == 2
    call("put", "/archive", first, query="?revision=3")
    assert call("get", "/files/{path}", path="rules.md", query="?version=2") == "New"


def test_every_route_answers_as_described(server: Server, client: Client) -> None:
    for visit in (visit_site, visit_session, visit_match, visit_experiment, visit_studio):
        visit(server, client)
    assert client.succeeded == OPERATIONS
