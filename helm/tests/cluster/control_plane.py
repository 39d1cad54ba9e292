"""etcd, the API server and the controllers, on free ports of 127.0.0.1."""

import json
import secrets
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cluster import certificates
from cluster.api import Api
from cluster.programs import free_ports, running
from cluster.waiting import eventually

CONTROLLERS = [
    *["deployment", "replicaset", "statefulset", "job", "horizontalpodautoscaling", "disruption"],
    *["garbagecollector", "serviceaccount", "pvc-protection"],
]


@contextmanager
def control_plane(folder: Path, service_range: str) -> Iterator[Api]:
    """Runs one, and writes `folder/kubeconfig`."""
    etcd, peer, port = free_ports(3)
    etcd_url, peer_url, url = (
        f"http://127.0.0.1:{etcd}",
        f"http://127.0.0.1:{peer}",
        f"https://127.0.0.1:{port}",
    )
    tls = certificates.issue(folder)
    api = Api(port, secrets.token_hex(24), ssl.create_default_context(cafile=tls.authority))
    (folder / "tokens.csv").write_text(f"{api.token},admin,admin,system:masters\n")
    _write_kubeconfig(folder / "kubeconfig", url, tls.authority, api.token)

    with ExitStack() as stack:

        def launch(program: str, ready_at: str | None, **flags: object) -> None:
            arguments = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
            log = folder / f"{program}.log"
            process = stack.enter_context(running([program, *arguments], log))

            def is_ready() -> bool:
                assert process.poll() is None, f"{program} has ended:\n{log.read_text()[-2000:]}"
                try:
                    return not ready_at or bool(api.get(ready_at))
                except OSError:
                    return False

            eventually(f"{program} is ready", is_ready)

        launch(
            "etcd",
            None,
            data_dir=folder / "etcd",
            listen_client_urls=etcd_url,
            advertise_client_urls=etcd_url,
            listen_peer_urls=peer_url,
            initial_advertise_peer_urls=peer_url,
            initial_cluster=f"default={peer_url}",
        )
        launch(
            "kube-apiserver",
            "/api/v1/namespaces/default",
            etcd_servers=etcd_url,
            bind_address="127.0.0.1",
            advertise_address="127.0.0.1",
            secure_port=port,
            endpoint_reconciler_type="none",
            service_cluster_ip_range=service_range,
            tls_cert_file=tls.certificate,
            tls_private_key_file=tls.key,
            token_auth_file=folder / "tokens.csv",
            anonymous_auth="false",
            authorization_mode="RBAC",
            service_account_issuer=url,
            service_account_key_file=tls.key,
            service_account_signing_key_file=tls.key,
        )
        launch(
            "kube-controller-manager",
            "/api/v1/namespaces/default/serviceaccounts/default",
            kubeconfig=folder / "kubeconfig",
            bind_address="127.0.0.1",
            secure_port=0,
            leader_elect="false",
            controllers=",".join(CONTROLLERS),
            flex_volume_plugin_dir=folder / "flex",
        )
        yield api


def _write_kubeconfig(file: Path, url: str, authority: Path, token: str) -> None:
    cluster = {"server": url, "certificate-authority": str(authority)}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "local", "cluster": cluster}],
        "users": [{"name": "admin", "user": {"token": token}}],
        "contexts": [{"name": "local", "context": {"cluster": "local", "user": "admin"}}],
        "current-context": "local",
    }
    file.touch(mode=0o600)
    file.write_text(json.dumps(config))
