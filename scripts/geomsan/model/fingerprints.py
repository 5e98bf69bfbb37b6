"""What cache keys are made of: digests of values, files, our own code and installed versions."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"


def digest(*parts: object) -> str:
    return bytes_digest(repr(parts).encode())[:24]


def bytes_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(path: Path) -> str | None:
    """What a file holds or a folder lists; None if it is absent."""
    if path.is_dir():
        return digest(sorted(set(os.listdir(path)) - {"__pycache__"}))
    return bytes_digest(path.read_bytes()) if path.is_file() else None


def files_digest(*paths: Path) -> str:
    """Of these files, and of all the files in these folders."""
    files = (
        file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
    )
    return digest([fingerprint(f) for f in files if f.is_file() and "__pycache__" not in f.parts])


@cache
def code_digest() -> str:
    """Of all our files but the browser's, so that a change to the tooling drops what it computed."""
    return files_digest(*sorted(path for path in PACKAGE.iterdir() if path != WEB))


@cache
def tooling_digest() -> str:
    """For what Node.js has a part in."""
    return digest(code_digest(), files_digest(WEB))


@cache
def installed_versions(*names: str) -> list[str]:
    """The versions of these distributions and of everything they require."""
    found: dict[str, str] = {}
    pending = list(names)
    while pending:
        name = pending.pop()
        if name not in found:
            found[name], required = _distribution(name)
            pending += required
    return sorted(f"{name}=={version}" for name, version in found.items())


@cache
def _distribution(name: str) -> tuple[str, list[str]]:
    from importlib import metadata

    try:
        fields = metadata.metadata(name)
    except metadata.PackageNotFoundError:
        # A module such as `yaml`, whose distribution has another name.
        owners = metadata.packages_distributions().get(name, [])
        return "", owners
    required = [line for line in fields.get_all("Requires-Dist", []) if ";" not in line]
    return fields["Version"], [re.split(r"[^\w.-]", line)[0] for line in required]
