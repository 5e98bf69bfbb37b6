"""One long-lived Node process that typesets formulas and draws widgets' stills at build time."""

import json
import subprocess
from typing import Any

from geomsan.assets import toolbox
from geomsan.assets.bundles import bundles
from geomsan.model.problems import SetupError

Tex = tuple[str, bool]  # the source, and whether it is a display formula


class Typesetter:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._known: dict[Tex, dict[str, Any]] = {}

    def formulas(self, formulas: list[Tex]) -> list[dict[str, Any]]:
        """For each, what typeset.js makes of it."""
        if new := [tex for tex in dict.fromkeys(formulas) if tex not in self._known]:
            self._known.update(zip(new, self.ask("formulas", new)))
        return [self._known[tex] for tex in formulas]

    def ask(self, name: str, argument: object) -> Any:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                [toolbox.node(), bundles() / "typeset.cjs"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps([name, argument]).encode() + b"\n")
        self._process.stdin.flush()
        if not (answer := self._process.stdout.readline()):
            self.close()
            raise SetupError(f"Node.js stopped while working on {name}.")
        return json.loads(answer)

    def close(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
            self._process = None
