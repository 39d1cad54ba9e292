"""What cluster DNS and kube-proxy do: Services lead to their ready Pods."""

import random
import select
import socket
from contextlib import suppress
from pathlib import Path
from threading import Thread

from cluster.api import Object, selects
from cluster.programs import run

Address = tuple[str, int]


class Network:
    def __init__(self, folder: Path) -> None:
        self._names = folder / "dns"
        self._names.mkdir()
        library = folder / "dns.so"
        source = Path(__file__).with_name("dns.c")
        run("cc", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-o", library, source, "-ldl")
        self.variables = {"LD_PRELOAD": str(library), "CLUSTER_DNS": str(self._names)}
        self._records: dict[str, list[str]] = {}
        self._forwarders: dict[Address, Forwarder] = {}

    def follow(self, services: list[Object], pods: list[Object]) -> None:
        records: dict[str, list[str]] = {}
        routes: dict[Address, list[Address]] = {}
        for service in services:
            spec, metadata = service["spec"], service["metadata"]
            chosen = [
                pod
                for pod in pods
                if pod["metadata"]["namespace"] == metadata["namespace"]
                and selects(spec["selector"], pod)
                and is_ready(pod)
            ]
            name = f"{metadata['name']}.{metadata['namespace']}.svc"
            if spec["clusterIP"] == "None":
                records[name] = [pod["status"]["podIP"] for pod in chosen]
                continue
            records[name] = [spec["clusterIP"]]
            for port in spec["ports"]:
                targets = [address_of(pod, port["targetPort"]) for pod in chosen]
                routes[spec["clusterIP"], port["port"]] = targets
        self._forward(routes)
        self.publish(records)

    def publish(self, records: dict[str, list[str]]) -> None:
        for name in records.keys() | self._records.keys():
            if records.get(name) != self._records.get(name):
                draft = self._names / "draft"
                draft.write_text("\n".join(records.get(name, [])))
                draft.replace(self._names / name)
        self._records = records

    def _forward(self, routes: dict[Address, list[Address]]) -> None:
        for address in self._forwarders.keys() - routes.keys():
            self._forwarders.pop(address).close()
        for address, targets in routes.items():
            if address not in self._forwarders:
                self._forwarders[address] = Forwarder(address)
            self._forwarders[address].targets = targets


class Forwarder:
    """Passes each connection on to one of its targets."""

    def __init__(self, address: Address) -> None:
        self.targets: list[Address] = []
        self._listener = socket.create_server(address)
        Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        with suppress(OSError), self._listener:
            while True:
                Thread(target=self._carry, args=[self._listener.accept()[0]], daemon=True).start()

    def _carry(self, client: socket.socket) -> None:
        with (
            suppress(OSError, IndexError),
            client,
            socket.create_connection(random.choice(self.targets)) as server,
        ):
            other = {client: server, server: client}
            for end in other:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for end in select.select(list(other), [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    other[end].sendall(data)


def is_ready(pod: Object) -> bool:
    conditions = {each["type"]: each["status"] for each in pod["status"].get("conditions", [])}
    return conditions.get("Ready") == "True" and "deletionTimestamp" not in pod["metadata"]


def port_of(container: Object, port: int | str) -> int:
    named = {each["name"]: int(each["containerPort"]) for each in container.get("ports", [])}
    return named[port] if isinstance(port, str) else port


def address_of(pod: Object, port: int | str) -> Address:
    return pod["status"]["podIP"], port_of(pod["spec"]["containers"][0], port)
