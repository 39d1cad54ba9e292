"""Runs every Pod of the cluster."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Network
from pathlib import Path
from threading import Event, Thread

from cluster.api import Api, Object
from cluster.network import Network
from cluster.pod import Pod

LOOK_EVERY_SECONDS = 0.4


class Node:
    def __init__(self, api: Api, folder: Path, pod_range: str) -> None:
        # By uid. Those that have gone stay, for their logs.
        self.pods: dict[str, Pod] = {}
        self._faults: list[str] = []
        self._api, self._folder = api, folder
        self._addresses = iter(IPv4Network(pod_range).hosts())
        self._network = Network(folder)
        self._closing = Event()

    @contextmanager
    def running(self) -> Iterator["Node"]:
        follower = Thread(target=self._follow)
        follower.start()
        try:
            yield self
        finally:
            self._closing.set()
            follower.join()
            for pod in self.pods.values():
                pod.kill()

    def check(self) -> None:
        """Fails if a Pod has crashed, failed a probe or stopped badly since the last check."""
        faults, self._faults = self._faults, []
        assert not faults, "\n".join(faults)

    def _follow(self) -> None:
        while not self._closing.wait(LOOK_EVERY_SECONDS):
            try:
                self._look()
            except Exception as error:
                self._faults.append(f"the node: {error!r}")

    def _look(self) -> None:
        pods = self._api.items("/api/v1/pods")
        services = self._api.items("/api/v1/services")
        self._network.follow([each for each in services if "selector" in each["spec"]], pods)
        wanted = {
            pod["metadata"]["uid"]: pod
            for pod in pods
            if "deletionTimestamp" not in pod["metadata"]
        }
        for uid in wanted.keys() - self.pods.keys():
            self.pods[uid] = self._start(wanted[uid])
        for uid in self.pods.keys() - wanted.keys():
            self.pods[uid].deleted.set()

    def _start(self, description: Object) -> Pod:
        address = str(next(self._addresses))
        pod = Pod(self._api, description, address, self._folder / "pods" / address)

        def live() -> None:
            try:
                pod.live(self._folder / "claims", self._network.variables)
            except Exception as error:
                self._faults.append(f"{pod.name}: {error!r}\n{pod.last_words()}")

        Thread(target=live, daemon=True).start()
        return pod
