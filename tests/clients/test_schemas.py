"""The games' JSON Schemas, against what the server sends in seeded matches."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from parlour.rooms.v1 import games_pb2, games_pb2_grpc

from .server import ENVIRONMENT, PARLOUR, ROOT, Server

SCHEMAS = ROOT / "schemas/games"
LONGEST_REHEARSAL = 500


def validator(game: str, name: str) -> Draft202012Validator:
    schema = json.loads((SCHEMAS / game / f"{name}.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def match_of_bots(game: str, seats: int, file: Path) -> games_pb2.RehearseRequest:
    rules = [f"--game={game}", f"--players={seats}", "--seed=1", "--bots", *["easy"] * seats]
    command = [PARLOUR, "simulate", *rules, f"--games={seats}", f"--games-out={file}"]
    subprocess.run(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, check=True)
    record = json.loads(file.read_text().splitlines()[0])
    moves = record["moves"][:LONGEST_REHEARSAL]
    return games_pb2.RehearseRequest(game=game, seats=seats, seed=int(record["seed"]), moves=moves)


def match_alone(service: games_pb2_grpc.GameServiceStub, game: str) -> games_pb2.RehearseRequest:
    """The lab plays no game for one seat, so this draws each move from the legal ones."""
    match, chance = games_pb2.RehearseRequest(game=game, seats=1, seed=1), random.Random(1)
    while moves := service.Rehearse(match).positions[-1].legal_moves:
        match.moves.append(chance.choice(moves))
    return match


def test_every_game_has_schemas_and_its_notation_in_the_guide(server: Server) -> None:
    games = {game.id for game in server.games()}
    assert games == {folder.name for folder in SCHEMAS.iterdir()}
    guide = (ROOT / "docs/reference/api.md").read_text()
    assert {game for game in games if f"schemas/games/{game}/view.json" not in guide} == set()


@pytest.mark.parametrize("game_id", sorted(folder.name for folder in SCHEMAS.iterdir()))
def test_real_views_events_and_sheets_fit_their_schemas(
    server: Server, tmp_path: Path, game_id: str
) -> None:
    service = games_pb2_grpc.GameServiceStub(server.channel)
    game = next(game for game in server.games() if game.id == game_id)
    view, event, sheet = (validator(game.id, name) for name in ("view", "event", "sheet"))
    endings = 0
    for seats in {game.min_seats, game.max_seats}:
        rules = service.GetRules(games_pb2.GetRulesRequest(game=game.id, seats=seats))
        sheet.validate(json.loads(rules.sheet_json))
        file = tmp_path / f"{seats}.jsonl"
        match = match_of_bots(game.id, seats, file) if seats > 1 else match_alone(service, game.id)
        positions = service.Rehearse(match).positions
        for position in positions:
            view.validate(json.loads(position.view_json))
        for position in positions[1:]:
            event.validate(json.loads(position.last_move.event_json))
        endings += bool(positions[-1].scores)

    assert endings > 0
    assert not view.is_valid({})
    assert not event.is_valid({})
