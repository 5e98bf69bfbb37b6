"""Catches results that would differ from run to run, without running everything twice.

Missing seeds are caught in the sandbox, as they happen. Syntax is read on the main thread only:
Python 3.11's parser fails when two threads use it at once.
"""

import ast
import os
import re
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from geomsan.model.run import Failure, Frame, Job, Result
from geomsan.portable.sources import nodes_of
from geomsan.running.pool import Pool
from geomsan.running.set_order import exposed_sets

WATCHED = {"time", "timeit", "datetime", "os", "uuid", "secrets", "random"}
BY_RUN = re.compile(
    r"time\.(?!sleep|strptime|struct_time)\w+|timeit\.\w+|datetime\.\w+\.(now|utcnow|today)"
    r"|os\.(urandom|getpid|times)|uuid\.uuid[147]|secrets\.\w+|random\.SystemRandom"
)
BY_MACHINE = re.compile(r"os\.(getenv|environ|getcwd|cpu_count)")
SET_ORDER = Failure("it depends on a set's order or a hash", "wrap the set in sorted()")
SCHEDULING = Failure(
    "it depends on how threads or processes are scheduled, or on their seeds",
    "give each task a seed, and collect the results in order",
)
UNSTEADY_MODULES = {
    **dict.fromkeys(["threading", "multiprocessing", "concurrent"], SCHEDULING),
    "tempfile": Failure("it holds the name of a temporary file", "do not print the name"),
}
OTHER_HASH_SEEDS = range(1, 7)
Suspicion = tuple[Frame, Failure]


def forbidden_lines(trees: dict[str, ast.Module]) -> dict[Frame, Failure]:
    """The lines that read the clock, entropy or the machine. They may stand, but not run."""
    full_names = {name: full for tree in trees.values() for name, full in _imported(tree)}
    if not WATCHED & {name.partition(".")[0] for name in full_names.values()}:
        trees = {name: tree for name, tree in trees.items() if _mentions_now(tree)}
    found = {}
    for file, tree in trees.items():
        names = full_names | dict(_imported(tree))
        nodes = nodes_of(tree)
        settings = {_being_set(node) for node in nodes}
        for node in (node for node in nodes if node not in settings):
            name = _dotted(node, names) or ""
            if BY_RUN.fullmatch(name) or _reads_time(node):
                message = f"`{name or ast.unparse(node)}` differs from run to run"
                fix = "use fixed inputs; count steps instead of seconds"
            elif BY_MACHINE.fullmatch(name):
                message, fix = f"`{name}` differs from machine to machine", "use a fixed value"
            else:
                continue
            found[file, vars(node)["lineno"]] = Failure(message, fix)
    return found


@lru_cache(maxsize=4096)
def _imported(tree: ast.Module) -> list[tuple[str, str]]:
    found = []
    for node in nodes_of(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                top = alias.name.partition(".")[0]
                if top == "*" and package[:-1] in WATCHED:
                    found += [(name, package + name) for name in dir(import_module(package[:-1]))]
                found.append((alias.asname or top, package + (alias.name if alias.asname else top)))
    return found


@lru_cache(maxsize=4096)
def _mentions_now(tree: ast.Module) -> bool:
    return any(map(_reads_time, nodes_of(tree)))


def _being_set(node: ast.AST) -> ast.AST | None:
    """The `os.environ` of `os.environ["A"] = "1"`, which reads nothing."""
    is_store = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    is_setter = isinstance(node, ast.Attribute) and node.attr in {"setdefault", "update"}
    return vars(node)["value"] if is_store or is_setter else None


def _reads_time(node: ast.AST) -> bool:
    """Without importing a clock: through NumPy, or in the format of a log."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) and "%(asctime)" in node.value
    return (
        isinstance(node, ast.Call)
        and getattr(node.func, "attr", "") == "datetime64"
        and bool(node.args)
        and getattr(node.args[0], "value", "") in ("now", "today")
    )


def _dotted(node: ast.AST, full_names: dict[str, str]) -> str | None:
    if isinstance(node, ast.Attribute):
        owner = _dotted(node.value, full_names)
        return owner and f"{owner}.{node.attr}"
    return full_names.get(node.id) if isinstance(node, ast.Name) else None


def suspicion(trees: dict[str, ast.Module]) -> Suspicion | None:
    """A line that is fine in most programs, but could make this one's result vary."""
    for file, tree in reversed(trees.items()):
        if found := _suspect(tree):
            return (file, found[0]), found[1]
    return None


@lru_cache(maxsize=4096)
def _suspect(tree: ast.Module) -> tuple[int, Failure] | None:
    causes = [(node, _cause(node)) for node in nodes_of(tree)]
    causes += [(node, SET_ORDER) for node in exposed_sets(tree)]
    return next(((vars(node)["lineno"], cause) for node, cause in causes if cause), None)


def _cause(node: ast.AST) -> Failure | None:
    if isinstance(node, ast.alias | ast.ImportFrom):
        name = node.name if isinstance(node, ast.alias) else node.module or ""
        return UNSTEADY_MODULES.get(name.partition(".")[0])
    if isinstance(node, ast.BinOp | ast.Assign):  # set algebra on a dict's keys, now or later
        calls = (getattr(side, "func", None) for side in ast.iter_child_nodes(node))
        is_set = any(getattr(function, "attr", "") in {"keys", "items"} for function in calls)
        return SET_ORDER if is_set else None
    return SET_ORDER if isinstance(node, ast.Name) and node.id in {"hash", "id"} else None


def fail_if_unsteady(
    pool: Pool, job: Job, suspected: Suspicion | None, results: list[Result]
) -> None:
    """A suspected program is run again, under other hash seeds."""
    for result in results:
        printed = "".join(text for kind, text in result.outputs if kind.startswith("std"))
        if re.search(r"<[^<>\n]* at 0x[0-9a-fA-F]+>| at 0x[0-9A-F]{6,}", printed):
            fix = "print the value, not the object"
            result.failure = result.failure or Failure("the output holds a memory address", fix)
        if job.root in result.printed or f"{Path.home()}{os.sep}" in result.printed:
            message, fix = "the output holds a path of this machine", "print a relative path"
            result.failure = result.failure or Failure(message, fix)
    if not suspected or any(result.failure for result in results):
        return
    frame, cause = suspected
    for seed in OTHER_HASH_SEEDS:
        for result, other in zip(results, pool.run(job, seed)):
            if other.failure or _visible(other) != _visible(result):
                message = f"the result differs from run to run: {cause.message}"
                result.failure = Failure(message, cause.fix, (frame,))
                return


def _visible(result: Result) -> object:
    # Sets pickle in their own order, so only small plain values are compared.
    plain = {n: v for n, v in result.values.items() if isinstance(v, bytes) and len(v) < 24}
    shown = result.outputs, result.figures, result.scene, result.widget
    return shown, repr(result.answers), plain
