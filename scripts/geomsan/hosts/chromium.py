"""Finds a Chromium to drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from geomsan.model.problems import SetupError

NAMES = ["chromium", "google-chrome", "chromium-browser", "chrome"]
SHELL = "chromium-headless-shell"  # the same engine; with no window around it, a tab opens sooner


def find(playwright: Playwright, names: list[str] = NAMES) -> str | None:
    found = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, names),
        playwright.chromium.executable_path,
    ]
    return next((path for path in found if path and Path(path).exists()), None)


@contextmanager
def launch(prefer_shell: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not (path := find(playwright, [SHELL, *NAMES] if prefer_shell else NAMES)):
            raise SetupError(
                "No Chromium found. Run `python -m geomsan.hosts.chromium`, or set CHROMIUM."
            )
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        with playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser


def install() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if (
        shutil.which("apt-get")
        and os.geteuid() == 0
        and "ID=debian" in Path("/etc/os-release").read_text()
    ):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", SHELL], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
