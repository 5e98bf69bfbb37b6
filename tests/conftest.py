import os

import pytest
from support import ROOT, SmallBook

from geomsan.checking.pipeline import Pipeline
from geomsan.model.book import Book

collect_ignore = ["pytorch"]  # scripts/run.py test-torch runs these, in their own environment
# Few tests, but slow ones. Started last, as xdist would have it, they leave the other cores idle.
SLOW_FILES = [
    "test_every_snippet.py",
    "test_notebooks_run.py",
    "test_every_page.py",
    "test_widgets_of_the_book.py",
    "test_coco_race.py",
    "test_mutation.py",
]


def pytest_configure(config):
    # Each core has a test process, which inherits this. More threads only spin against them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    config.option.loadscopereorder = False  # files start in the order given below
    config.addinivalue_line(
        "markers", "weekly: measures what the real book says, so it runs only with `-m weekly`"
    )


def pytest_collection_modifyitems(config, items):
    turn = {name: place for place, name in enumerate(SLOW_FILES)}
    items.sort(key=lambda item: turn.get(item.path.name, len(turn)))
    if "weekly" not in config.option.markexpr:
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("weekly")])
        items[:] = [item for item in items if not item.get_closest_marker("weekly")]


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)  # its faults are not the real book's
    small = SmallBook(tmp_path.resolve() / "한글 폴더")
    yield small
    small.pipeline.close()


@pytest.fixture(scope="session")
def real_pages():
    with Pipeline(Book(ROOT)) as pipeline:
        return pipeline.check(pipeline.book.pages(), publishing=True)
