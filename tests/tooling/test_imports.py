"""A block prints what plain Python prints, whatever it imports, and so does its copied file."""

import random
import shutil

import pytest
from support import run_alone, snippet

from geomsan.running.snapshot import Snapshot

INCLUDE = '--8<-- "snippets/page/main.py"'
MODULES = ["snippets.lib.a", "snippets.lib.b", "snippets.page.c", "snippets.page.main"]
# Each binds NAME. OLD is a name that is bound already, here or in a module that was imported.
PLAIN = [
    "NAME = random.random()",
    "random.seed(N)\nNAME = random.randrange(99)",
    "NAME = [OLD, N]",
    "print('loading', OLD)\nNAME = N",
    "NAME = [5, N, 3]\nheapq.heapify(NAME)\nheapq.heappop(NAME)",
    "NAME_rows = iter(range(N + 5))\nlist(islice(NAME_rows, 2))\nNAME = next(NAME_rows)",
    "if isinstance(OLD, list):\n    OLD.append(N)\nNAME = N",
    "def NAME_f(x=N):\n    return [x, OLD]\nNAME = NAME_f()",
    "NAME = N\nif __name__ == '__main__':\n    NAME = 'script'",
    "NAME = len('''a  \n''') + N",
    "for _ in range(2):\n    NAME = random.getrandbits(N + 1)",
]
TANGLED = [
    "if __name__ == '__main__':\n    NAME = 'script'\nelse:\n    NAME = 'module'",
    "NAME = Path(__file__).parts[-2:]",
    "NAME = __name__",
    "def NAME_set():\n    global NAME\n    NAME = N\nNAME_set()",
    "shared = N\ndef NAME_get():\n    return shared\nNAME = NAME_get()",
    "def len(x):\n    return -N\nNAME = len([])",
    "OLD = N\nNAME = OLD",
    "import math as random_\nNAME = random_.floor(N.5); del random_",
    "NAME = sorted(name for name in globals() if name.startswith('v'))",
]
IMPORTS = ["from MODULE import OLD", "from MODULE import OLD as NAME"]
TANGLED_IMPORTS = [
    "from MODULE import *",
    "import MODULE\nNAME = MODULE.OLD",
    "from PACKAGE import STEM\nNAME = STEM.OLD",
    "def NAME_get():\n    from MODULE import OLD\n    return OLD\nNAME = NAME_get()",
]


def generated(seed):
    """Four modules, each importing from those before it. Odd seeds also do what breaks a join."""
    rng, tangled = random.Random(seed), seed % 2
    counter, offered, files = iter(range(999)), {}, {}
    for module in MODULES:
        head = [
            "import heapq",
            "import random",
            "from itertools import islice",
            "from pathlib import Path",
        ]
        body, names = [f"random.seed({seed})"] * (not offered), []

        def filled(template, old, names=names):
            name = f"v{next(counter)}"
            names += [name if "NAME" in template else old]
            return (
                template.replace("NAME", name)
                .replace("OLD", old)
                .replace("N", str(rng.randrange(9)))
            )

        for other in offered:
            template = rng.choice(IMPORTS + TANGLED_IMPORTS * tangled)
            package, _, stem = other.rpartition(".")
            line = filled(template, rng.choice(offered[other]))
            head.append(
                line.replace("MODULE", other).replace("PACKAGE", package).replace("STEM", stem)
            )
        if tangled and offered and rng.random() < 0.5:
            head.insert(2, f"random.seed({seed + 1})")  # a seed above the imports
        for _ in range(4):
            template = rng.choice(PLAIN + TANGLED * tangled) if names else "NAME = N"
            body.append(filled(template, rng.choice(names or [""])))
        offered[module] = names
        files[module.replace(".", "/") + ".py"] = "\n".join([*head, "", *body, ""])
    files["snippets/page/main.py"] += f"print({', '.join(names)}, random.random(), len('ab'))\n"
    return files


def test_generated_modules_print_what_python_prints(book, tmp_path):
    flat = []
    for seed in range(80):
        for path, text in generated(seed).items():
            book.write(path, text)
        expected = book.python("-S", "-B", "snippets/page/main.py", PYTHONPATH=str(book.root))
        assert expected.returncode == 0, (seed, expected.stderr)
        checked = book.checked(snippet(INCLUDE, expected.stdout.rstrip()), publishing=True)
        assert checked.problems == [], seed
        [run] = checked.runs
        assert run_alone(tmp_path / "reader", run.copy).stdout == expected.stdout, seed
        flat.append("BOOK_FILES" not in run.copy)
    assert all(flat[::2]) and not all(flat[1::2])


@pytest.mark.parametrize(
    "files, code, output",
    [
        (
            {
                "data.py": "from numpy.random import normal, seed\nseed(1)\nTRAIN = normal()\nTEST = normal()"
            },
            "from snippets.data import TEST\nprint(f'{TEST:.3f}')",
            "-0.612",
        ),
        (
            {"kit/__init__.py": "from .part import k\nprint('kit')", "kit/part.py": "k = 2"},
            "from snippets.kit import k\nprint(k)",
            "kit\n2",
        ),
        (
            {"a.py": "import snippets.b\nk = 1", "b.py": "import snippets.a\nk = 2"},
            "import snippets.a\nprint(snippets.a.k, snippets.b.k)",
            "1 2",
        ),
        (
            {"a.py": "scale = 2\ndef f(x):\n    return scale * x"},
            "from snippets.a import f\nscale = 3\nprint(f(1), scale)",
            "2 3",
        ),
        (
            {"a.py": "def f(x):\n    return max(x)"},
            "from snippets.a import f\nmax = min\nprint(f([1, 2]))",
            "2",
        ),
        ({"a.py": "class A: pass"}, "from snippets.a import A\nprint(A)", "<class 'snippets.a.A'>"),
        ({"a.py": "s = '''\\\\'''"}, "from snippets.a import *; print(s)", "\\"),
        (
            {"a.py": "def f(x: int): pass"},
            "from __future__ import annotations\nfrom snippets.a import f\nprint(f.__annotations__)",
            "{'x': <class 'int'>}",
        ),
    ],
)
def test_the_block_and_its_copy_print_the_right_value(book, tmp_path, files, code, output):
    for name, text in files.items():
        book.write(f"snippets/{name}", text)
    checked = book.checked(snippet(code, output), publishing=True)
    assert checked.problems == [] and book.geomsan("check").exit_code == 0
    assert run_alone(tmp_path / "reader", checked.runs[0].copy).stdout == output + "\n"


def test_the_copy_reads_as_one_plain_file(book):
    library = '"""크기."""\n\nimport numpy as np\nfrom math import pi\n\n\ndef f(x):\n    return np.abs(x)\n'
    book.write("snippets/lib.py", library + '\n\nif __name__ == "__main__":\n    print(f(pi))\n')
    code = "from math import e\n\nfrom snippets.lib import f as size\n\nprint(size(-e) > 2)"
    assert book.checked(snippet(code, "True"), publishing=True).runs[0].copy == (
        "from math import e, pi\n\nimport numpy as np\n\n\n"
        '# ── snippets/lib.py ──\n"""크기."""\n\n\ndef f(x):\n    return np.abs(x)\n\n\n'
        "# ── 본문 ──\nsize = f\n\nprint(size(-e) > 2)\n"
    )


@pytest.mark.parametrize(
    "code, message",
    [
        ("from snippets.lib import g", "cannot import name 'g'"),
        ("from snippets.lib import f\nf(scale)", "NameError"),
        ("from snippets.gone import f", "No module named 'snippets.gone'"),
        ("from snippets.table import print_table", "No module named"),  # only the real book has it
        (
            "from snippets.broken import f",
            "SyntaxError: '(' was never closed\nsnippets/broken.py:2",
        ),
        ('--8<-- "snippets/own/main.py"', "snippets/own/random.py hides the module `random`"),
        ('--8<-- "snippets/gone.py"', "no snippet file"),
        ('--8<-- "snippets/../../secret.py"', "no snippet file"),
    ],
)
def test_a_faulty_import_names_its_cause(book, code, message):
    book.write("snippets/lib.py", "scale = 2\nf = abs\n")
    book.write("snippets/broken.py", "f = 1\nprint(\n")
    book.write("snippets/own/main.py", "import random\n")
    book.write("snippets/own/random.py", "")
    assert message in book.problem(snippet(code)).message


def test_a_mark_may_name_what_an_imported_file_holds_unless_two_do(book):
    book.write(
        "snippets/a.py", "log = []\nk = 1\ndef add():\n    log.append(0)\n    return len(log)\n"
    )
    book.write("snippets/b.py", "k = 2\n")
    page = snippet("import snippets.b\nfrom snippets.a import add\nadd()")
    assert not book.problems(page + "\n[1]{= len(log)} [2]{= add()}")
    assert "both snippets.b and snippets.a define it" in book.problem(page + "\n[1]{= k}").message


def test_a_save_during_a_run_does_not_mix_two_versions_of_a_module(book):
    book.write("snippets/a.py", "k = 1\n")
    code = "from snippets import a\nprint(a.k, a.__loader__.get_source(a.__name__))"
    [run] = book.checked(snippet(code, "1 k = 1")).runs
    book.write("snippets/a.py", "k = 2\n")
    shutil.rmtree(book.root / ".cache")
    [result] = book.pipeline.runner.run(run.program, Snapshot(book.pipeline.book)).result()
    assert result.printed.strip() == "1 k = 1"
