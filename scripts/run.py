"""Set up .venv if the pins have changed, then serve, build, check, test, print or time the book."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TORCH_VENV = ROOT / ".venv-torch"
TORCH_PINS = "tests/pytorch/requirements.txt"


def python(*arguments: str, inside: Path = VENV) -> None:
    run("python", "-m", *arguments, inside=inside)


def run(program: str, *arguments: str, inside: Path = VENV) -> None:
    programs = inside / ("Scripts" if os.name == "nt" else "bin")
    path = f"{programs}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [str(programs / program), *arguments]
    # uv leaves compiling to the first import. Forbidden to keep it, every start would be slow.
    environment = {**os.environ, "PATH": path, "PYTHONDONTWRITEBYTECODE": ""}
    if code := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(code)


def check_prerequisites() -> None:
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        sys.exit(f"Python 3.11 to 3.14 is needed; this is {sys.version.split()[0]}.")
    if not shutil.which("node"):
        sys.exit("Node.js is missing. Install version 20 or newer from https://nodejs.org.")


def create(folder: Path) -> None:
    """Only if it is missing or has moved, and never over the interpreter that is running."""
    home = folder / "made-in"
    is_sound = home.exists() and home.read_bytes() == os.fsencode(ROOT)
    if not is_sound and Path(sys.prefix).resolve() != folder.resolve():
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
    home.write_bytes(os.fsencode(ROOT))


def install(folder: Path, name: str, pin_files: list[str], commands: list[list[str]]) -> None:
    wanted = hashlib.sha256(b"".join((ROOT / file).read_bytes() for file in pin_files)).hexdigest()
    stamp = folder / f"installed-{name}"
    if not (stamp.exists() and stamp.read_text() == wanted):
        print(f"Installing the pinned packages into {folder.name}...", flush=True)
        for command in commands:
            python(*command, inside=folder)
        stamp.write_text(wanted)


def set_up(for_tests: bool) -> None:
    create(VENV)
    pins = VENV / "pins.txt"  # a constraints file may not name a folder
    pins.write_text((ROOT / "requirements.txt").read_text("utf-8").replace("-e .\n", ""), "utf-8")
    pinned = ["install", "--constraint", str(pins)]
    name, what = ("tests", [".[dev]", "--compile-bytecode"]) if for_tests else ("book", ["."])
    commands = [
        ["pip", *pinned, "--quiet", "uv"],
        ["uv", "pip", *pinned, "--system-certs", "--editable", *what],
    ]
    install(VENV, name, ["requirements.txt", "pyproject.toml"], commands)


def compare_with_torch(options: list[str]) -> None:
    if not (3, 11) <= sys.version_info[:2] <= (3, 12):
        sys.exit(f"verl needs Python 3.11 or 3.12 here; this is {sys.version.split()[0]}.")
    create(TORCH_VENV)
    # What torch and pytest need differs by platform, so those two bring their dependencies.
    pip = ["pip", "install", "--quiet"]
    commands = [[*pip, "-c", TORCH_PINS, "torch", "pytest"], [*pip, "--no-deps", "-r", TORCH_PINS]]
    install(TORCH_VENV, "torch", [TORCH_PINS], commands)
    python("pytest", "tests/pytorch", *options, inside=TORCH_VENV)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = ["serve", "build", "check", "test", "test-torch", "pdf", "benchmark"]
    parser.add_argument("command", choices=commands)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on to the tool")
    arguments = parser.parse_args()
    if arguments.command == "test-torch":
        compare_with_torch(arguments.options)
        return
    check_prerequisites()
    set_up(for_tests=arguments.command not in ("serve", "build"))
    if arguments.command == "check":
        python("check_change", *(str(Path(path).resolve()) for path in arguments.options))
    elif arguments.command == "test":
        python("check_change", "--no-tests")
        python("geomsan.hosts.chromium")
        python("pytest", "--codeblocks", "-n", "auto", "--dist", "loadfile", *arguments.options)
    elif arguments.command == "benchmark":
        python("geomsan.hosts.chromium")
        python("benchmark", *arguments.options)
    elif arguments.command == "pdf":
        python("geomsan.hosts.chromium")
        python("geomsan", "pdf")
    elif arguments.command == "build":
        python("mkdocs", "build", "--strict", *arguments.options)
    else:  # strict, it would stop answering at a page that is not in `nav` yet
        python("mkdocs", "serve", *arguments.options)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
