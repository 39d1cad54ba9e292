"""A certificate authority, and a server's certificate for 127.0.0.1."""

from dataclasses import dataclass
from pathlib import Path

from cluster.programs import run

_NEW = ["openssl", "req", "-x509", "-nodes", "-days", "2", "-newkey", "rsa:2048"]


@dataclass(frozen=True)
class Certificates:
    authority: Path
    certificate: Path
    key: Path


def issue(folder: Path) -> Certificates:
    made = Certificates(folder / "ca.crt", folder / "tls.crt", folder / "tls.key")
    authority_key = folder / "ca.key"
    run(*_NEW, "-subj", "/CN=authority", "-keyout", authority_key, "-out", made.authority)
    run(
        *_NEW,
        *["-subj", "/CN=server", "-CA", str(made.authority), "-CAkey", str(authority_key)],
        *["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"],
        *["-keyout", str(made.key), "-out", str(made.certificate)],
    )
    return made
