"""벤치마크가 기록한 값을 속도 목표와 비교한다."""

from typing import NamedTuple

from snippets.contributing.measured import MEASURED
from snippets.table import print_table

SMALL, LARGE = 12, 120  # 잰 책의 쪽 수


class Row(NamedTuple):
    name: str
    value: str
    ratio: str
    goal: str
    is_met: bool


def beside(name: str, part: str, what: str, limit: float, unit: str = "s") -> Row:
    """첫 열이 우리 값이다. 나머지 가운데 가장 작은 값으로 나눈다."""
    ours, *others = MEASURED[part][what].values()
    ratio = ours / min(others)
    return Row(name, f"{ours:g} {unit}", f"{ratio:.2f}", f"{limit:g}", ratio <= limit)


def alone(name: str, part: str, what: str, limit: float, unit: str = "s") -> Row:
    """상대 없이 정해 둔 시간과 비교한다."""
    [ours] = MEASURED[part][what].values()
    return Row(name, f"{ours:g} {unit}", "", f"{limit:g} {unit}", ours <= limit)


def both_sizes(name: str, what: str, limit: float, unit: str = "s") -> list[Row]:
    sizes = SMALL, LARGE
    return [beside(f"{name}, {n}쪽", f"{n} pages", what, limit, unit) for n in sizes]


rows = [
    beside("새 클론의 첫 쪽", "fresh", "first page (s)", 1),
    alone("쪽 검사", "book", "check a page, median (s)", 15),
    alone("코드 검사", "book", "check a snippet, median (s)", 15),
    alone("전체 검사", "tests", "test command (s)", 450),
    alone("첫 빌드, 이 책", "book", "cold build (s)", 120),
    *both_sizes("첫 빌드", "cold build (s)", 0.65),
    *both_sizes("메모리", "cold build (MB)", 2, "MB"),
    beside(f"재빌드, {LARGE}쪽", f"{LARGE} pages", "build after one edit (s)", 0.8),
    *both_sizes("글 저장", "save to preview, prose (s)", 0.29),
    *both_sizes("코드 저장", "save to preview, code (s)", 0.29),
    *both_sizes("첫 방문", "first visit (s)", 0.5),
    *both_sizes("다음 쪽", "next page (s)", 0.5),
    beside("긴 실습", "labs", "check (s)", 10),
    beside("첫 실행", "python", "first_output_seconds", 0.6),
    alone("실험의 응답", "book", "widget response, worst (ms)", 50, "ms"),
]
book = {what: row["geomsan"] for what, row in MEASURED["book"].items()}
worst_check = book["check a change, worst (s)"]
prose_save = book["save to preview, prose (s)"]
code_save = book["save to preview, code (s)"]
search = {what: row["book"] for what, row in MEASURED["search"].items()}
print_table(
    ["기다림", "잰 값", "비", "목표", "달성"],
    [[*row[:-1], "예" if row.is_met else "아니요"] for row in rows],
)
