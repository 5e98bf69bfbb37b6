"""Tests of the theme and the tool read the sample book, so that no change of wording fails them."""

import os
import re

import pytest
import sample_book
from browser_support import DEVICES
from filelock import FileLock
from support import ROOT, SmallBook, run_python

from benchmark.static_host import served
from geomsan.hosts import chromium

DEPLOYED = {"SITE_URL": "http://127.0.0.1/book/", "REPO_URL": "https://github.com/example/book"}
# A pattern, as a function would have every request wait for this process.
OUTSIDE = re.compile(r"^(?!http://127\.0\.0\.1:|blob:|data:)")


@pytest.fixture(scope="session")
def browser():
    with chromium.launch(prefer_shell=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """For all test processes, into a folder named `book`. `source` gives the book's root."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def build(name, source):
        folder = shared / name / "book"
        with FileLock(shared / f"{name}.lock"):
            if not (folder / "index.html").exists():
                command = ["-m", "mkdocs", "build", "--strict", "-d", folder]
                done = run_python(source(), *command, **DEPLOYED)
                assert done.returncode == 0, done.stderr
        return folder

    return build


@pytest.fixture(scope="session")
def sample_folder(build_once, tmp_path_factory):
    def write():
        book = SmallBook(tmp_path_factory.mktemp("sample").resolve())
        book.pipeline.close()
        for path, text in sample_book.FILES.items():
            book.write(path, text)
        return book.root

    return build_once("sample-site", write)


@pytest.fixture(scope="session")
def real_folder(build_once):
    return build_once("real-site", lambda: ROOT)


@pytest.fixture(scope="session")
def site(sample_folder):
    """The address of the sample book, under a sub-path."""
    with served(sample_folder.parent) as origin:
        yield f"{origin}book/"


@pytest.fixture(scope="session")
def real_site(real_folder):
    with served(real_folder.parent) as origin:
        yield f"{origin}book/"


@pytest.fixture
def either_book(request):
    """The address and the folder of the book that the test's parameter names."""
    names = {"sample": ("site", "sample_folder"), "real": ("real_site", "real_folder")}
    return tuple(map(request.getfixturevalue, names[request.param]))


@pytest.fixture
def open_tab(browser, site):
    """Opens a page of `site`, or a whole address.

    A script error or a third-party request fails the test.
    """
    contexts, faults = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_(address, width=1280, height=900, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.route(OUTSIDE, refuse)
        tab = context.new_page()
        tab.requested = []
        context.on("request", lambda request: tab.requested.append(request.url))
        tab.on("pageerror", lambda error: faults.append(str(error)))
        tab.goto(address if address.startswith("http") else site + address)
        return tab

    yield open_
    for context in contexts:
        for tab in context.pages:
            tab.unroute_all(behavior="ignoreErrors")
        context.unroute_all(behavior="ignoreErrors")
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def slow_site(sample_folder):
    with served(sample_folder.parent, pause=0.08) as origin:
        yield f"{origin}book/"


@pytest.fixture(params=["phone", "desktop"])
def device(request):
    return DEVICES[request.param]


@pytest.fixture(params=["phone", "desktop", "slow phone"])
def reader(request, open_tab):
    """Opens pages of the sample book as one kind of reader."""
    *slow, kind = request.param.split()
    root = request.getfixturevalue("slow_site" if slow else "site")
    return lambda address: open_tab(root + address, **DEVICES[kind])
