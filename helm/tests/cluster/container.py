"""What a Pod's container would run, as a command for this machine."""

import base64
import re
import signal
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cluster import postgres
from cluster.api import Api, Object
from cluster.programs import PATH


class NotYetError(Exception):
    """A Secret or ConfigMap is missing. Kubernetes waits for it."""


@dataclass
class Container:
    command: list[str]
    variables: dict[str, str]
    stop_signal: signal.Signals = signal.SIGTERM
    # For `subprocess`.
    options: dict[str, Any] = field(default_factory=dict)


def prepare(api: Api, pod: Object, address: str, folder: Path, claims: Path) -> Container:
    """Resolves variables and volumes. A mount is a folder, whose path replaces the mount's."""
    spec, namespace = pod["spec"], pod["metadata"]["namespace"]
    (container,) = spec["containers"]
    assert not spec.get("initContainers")
    assert not container.get("envFrom")

    def stored(kind: str, name: str, key: str) -> str:
        found = api.get(f"/api/v1/namespaces/{namespace}/{kind}/{name}")
        if not found:
            raise NotYetError(f"{kind}/{name} is missing")
        value = str(found["data"][key])
        return base64.b64decode(value).decode() if kind == "secrets" else value

    def provide(volume: Object) -> Path:
        place = folder / str(volume["name"])
        if claim := volume.get("persistentVolumeClaim"):
            path = f"/api/v1/namespaces/{namespace}/persistentvolumeclaims/{claim['claimName']}"
            place = claims / (api.get(path) or {})["metadata"]["uid"]
        place.mkdir(parents=True, exist_ok=True)
        for item in (source := volume.get("configMap", {})).get("items", []):
            (place / item["path"]).write_text(stored("configmaps", source["name"], item["key"]))
        for item in (source := volume.get("secret", {})).get("items", []):
            (place / item["path"]).write_text(stored("secrets", source["secretName"], item["key"]))
        return place

    volumes = {volume["name"]: provide(volume) for volume in spec.get("volumes", [])}
    mounts = {m["mountPath"]: volumes[m["name"]] for m in container.get("volumeMounts", [])}
    variables: dict[str, str] = {}

    def expand(text: str) -> str:
        flag, equals, path = text.rpartition("=")
        for mount, place in mounts.items():
            if Path(path).is_relative_to(mount):
                text = f"{flag}{equals}{place / Path(path).relative_to(mount)}"
        return re.sub(r"\$\((\w+)\)", lambda found: variables[found[1]], text)

    for variable in container.get("env", []):
        match variable.get("valueFrom"):
            case None:
                value = expand(variable.get("value", ""))
            case {"fieldRef": {"fieldPath": "status.podIP"}}:
                value = address
            case {"secretKeyRef": {"name": name, "key": key}}:
                value = stored("secrets", name, key)
            case other:
                raise NotImplementedError(other)
        variables[variable["name"]] = value

    command = [expand(word) for word in container.get("command", []) + container.get("args", [])]
    return _in_image(container["image"], Container(command, {**variables, "PATH": PATH}), mounts)


def _in_image(image: str, container: Container, mounts: dict[str, Path]) -> Container:
    """Adds what the image's entrypoint does. The programs are this machine's."""
    variables = container.variables
    match image.rpartition(":")[0].rpartition("/")[2]:
        case "parlour" | "redis":
            pass
        case "mailpit":
            container.command.insert(0, "mailpit")
        case "postgres":
            if not (data := Path(variables["PGDATA"])).exists():
                statements = [f"CREATE DATABASE {variables['POSTGRES_DB']}"]
                flags = variables["POSTGRES_INITDB_ARGS"].split()
                postgres.create(data, variables["POSTGRES_PASSWORD"], statements, flags)
            postgres.hand_over(sockets := mounts["/var/run/postgresql"])
            sockets.chmod(0o700)
            variables["PGHOST"] = str(sockets)
            container.command.append(f"--unix_socket_directories={sockets}")
            container.stop_signal, container.options = signal.SIGINT, postgres.USER
        case _:
            raise NotImplementedError(f"nothing stands in for {image}")
    return container
