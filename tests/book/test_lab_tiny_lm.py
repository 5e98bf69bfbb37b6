"""The rewards, budgets and intervals of docs/labs/tiny-lm.md, checked by independent routes."""

import ast
from functools import partial
from itertools import product
from types import SimpleNamespace

import jupytext
import numpy as np
import pytest
from pytest import approx
from support import ROOT

PAGE = ROOT / "docs/labs/tiny-lm.md"


def is_definition(node):
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0]).isupper()
    return isinstance(node, ast.FunctionDef | ast.Import | ast.ImportFrom)


@pytest.fixture
def names():
    """The lab's functions and constants, without its runs."""
    cells = [cell.source for cell in jupytext.read(PAGE).cells if cell.cell_type == "code"]
    nodes = filter(is_definition, ast.parse("\n".join(cells)).body)
    found = {}
    exec("\n".join(map(ast.unparse, nodes)), found)
    return found


@pytest.fixture
def lab(names):
    return SimpleNamespace(**names)


def test_each_reward_has_a_hole_but_only_the_answer_passes_both(lab):
    responses = ["".join(d) + "." for n in range(6) for d in product("12345", repeat=n)]
    for prompt, answer in [("313", "13."), ("542", "245."), ("444", "4.")]:
        complete = {y for y in responses if lab.complete(prompt, y)}
        tidy = {y for y in responses if lab.tidy(prompt, y)}
        assert "12345." in complete and "." in tidy
        assert complete & tidy == {answer}


@pytest.mark.parametrize(("name", "loop"), [("GRPO", "train"), ("ES", "train_es")])
def test_both_methods_score_the_whole_budget_and_no_more(names, lab, name, loop):
    scored = []

    def counted(prompt, response):
        scored.append(response)
        return lab.exact_reward(prompt, response)

    names[loop] = partial(names[loop], reward=counted)
    before = lab.success_rate(lab.start_of(0))
    lab.run(name, lab.GRID[name][1], 0)
    assert len(scored) == lab.BUDGET
    assert lab.success_rate(lab.start_of(0)) == before


def test_tuning_is_equal_and_keeps_off_the_final_seeds(lab):
    assert len(lab.GRID["GRPO"]) == len(lab.GRID["ES"])
    assert not set(lab.TUNING_SEEDS) & set(lab.SEEDS)


def test_the_exact_success_rate_matches_sampled_responses(lab):
    model = lab.start_of(0)
    responses = lab.respond(model, np.tile(lab.PROMPTS, (80, 1)))
    right = np.array(responses) == lab.decode(lab.ANSWERS) * 80
    assert right.mean() == approx(lab.success_rate(model), abs=0.015)


def test_the_interval_covers_as_often_as_it_says(lab):
    samples = np.random.default_rng(0).normal(size=(10_000, len(lab.SEEDS)))
    assert np.mean([abs(x.mean()) < lab.margin(x) for x in samples]) == approx(0.95, abs=0.007)


def test_both_hacks_recur_on_other_seeds(names, lab):
    names["HACK_SEEDS"] = range(20, 26)
    long, short = lab.outcomes(lab.complete), lab.outcomes(lab.tidy)
    for reward, success, _ in (long, short):
        assert reward.min() > 0.9 and success.max() < 0.25
    assert short[2].max() < 3 and long[2].min() > 4
