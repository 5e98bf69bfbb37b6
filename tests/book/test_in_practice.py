"""minimize keeps the promises of docs/evolution/in-practice.md."""

import re
from concurrent.futures import ThreadPoolExecutor

import cmaes
import numpy as np
import pytest
from pytest import approx
from support import ROOT

from snippets.evolution.in_practice.reflect import reflect
from snippets.evolution.in_practice.scaling_law import TRUTH, decode
from snippets.lib.active_cma import active_update, negative_weights
from snippets.lib.box import Box
from snippets.lib.cma_es import default_settings, initial_state, matrix_sqrt
from snippets.lib.landscapes import ellipsoid, rosenbrock, sphere
from snippets.lib.minimize import Search, minimize

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
ONES = np.ones(4)


def noisy(f, seed):
    rng = np.random.default_rng([seed, 1])
    return lambda x: f(x) + rng.normal()


def test_the_page_s_pycma_code_finds_the_coefficients(tmp_path, monkeypatch):
    page = (ROOT / "docs/evolution/in-practice.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"pytest\.mark\.skip.*?```python\n(.*?)```", page, re.S)
    monkeypatch.chdir(tmp_path)
    exec(code, names := {})
    assert decode(names["z"]) == approx(TRUTH, rel=0.01)
    assert names["es"].result.xfavorite == approx(names["z"], abs=0.01)


@pytest.mark.parametrize(("n", "lam"), [(2, 6), (5, 9), (10, 10), (3, 24)])
def test_the_active_update_is_that_of_the_cmaes_package(n, lam):
    theirs = cmaes.CMA(np.ones(n), 0.5, population_size=lam, seed=0)
    k = default_settings(n, lam=lam)
    s = initial_state(np.ones(n), sigma=0.5)
    assert [*k.w, *negative_weights(n, k)] == approx(theirs._weights)
    for _ in range(3):
        x = np.array(sorted((theirs.ask() for _ in range(lam)), key=rosenbrock))
        theirs.tell([(point, rosenbrock(point)) for point in x])
        y = (x - s.m) / s.sigma
        s = active_update(s, np.linalg.solve(matrix_sqrt(s.C), y.T).T, y, k)
        assert approx(theirs._C, abs=1e-6) == s.C


@pytest.mark.parametrize("kind", ["smooth", "noisy", "flat", "nan", "flaky"])
def test_budget_and_bounds_hold_whatever_f_does(kind):
    lower, upper = np.array([0.1, -np.inf, 1, -np.inf]), np.array([1.3, 1, np.inf, np.inf])
    rng = np.random.default_rng(0)
    f = {
        "smooth": sphere,
        "noisy": noisy(sphere, 0),
        "flat": lambda x: 1,
        "nan": lambda x: np.nan,
        "flaky": lambda x: rng.choice([sphere(x), np.nan, np.inf, -np.inf]),
    }[kind]
    seen = []

    def spoiling(x):
        seen.append(x.copy())
        value = f(x)
        x[:] = -99
        return value

    for budget in [*range(1, 32), 1500]:
        seen.clear()
        result = minimize(spoiling, ONES, 50, bounds=(lower, upper), budget=budget, seed=budget)
        assert result.evaluations == len(seen) <= budget
        points = np.array([*seen, result.x])
        assert np.all((lower <= points) & (points <= upper))
        assert result.noisy <= (kind == "noisy")


@pytest.mark.parametrize("seed", range(3))
def test_finds_an_optimum_on_and_beside_the_bounds(seed):
    pull = np.array([2, -1, 0.5, 0.99])
    result = minimize(lambda x: sphere(x - pull), ONES, 100, bounds=(0, 1), budget=1200, seed=seed)
    assert result.x == approx(pull.clip(0, 1), abs=1e-5)


def test_the_fold_is_smooth_and_unfold_undoes_it():
    box = Box(np.array([1.0, 1, -np.inf]), np.array([3.0, np.inf, 3]), np.full(3, 0.5))
    slope = np.diff(box.fold(np.arange(-15, 15, 0.001)[:, None]), axis=0) / 0.001
    assert abs(slope).max() == approx(1) and abs(np.diff(slope, axis=0)).max() < 0.01
    x = np.linspace([1, 1, 1], [3, 3, 3], 101)
    assert box.fold(box.unfold(x)) == approx(x)


@pytest.mark.parametrize(
    ("f", "x0", "sigma"),
    [
        (lambda x: sphere(x) if sphere(x) < 0.1 else np.nan, ONES / 10, 10),
        (lambda x: sphere(x) if x[0] < 1 else np.nan, 5 * ONES, 0.3),
        (lambda x: sphere(x) - 1 if x[0] > 1 else -np.inf, 5 * ONES, 1),
    ],
    ids=["small island", "start in the sea", "optimum on the shore"],
)
def test_works_around_failed_evaluations(f, x0, sigma):
    for seed in range(3):
        result = minimize(f, x0, sigma, budget=3000, seed=seed, target=1e-8)
        assert result.stop == "target" and result.failures > 0
        assert 0 <= f(result.x) == result.value <= 1e-8


def test_under_noise_the_answer_is_far_finer_than_the_noise_and_its_value_is_no_record():
    runs = [minimize(noisy(sphere, s), 3 * ONES, 1, budget=3000, seed=s) for s in range(7)]
    assert all(r.noisy and abs(r.value - sphere(r.x)) < 0.6 for r in runs)
    assert np.median([sphere(r.x) for r in runs]) < 0.15


def test_a_lucky_value_does_not_reach_the_target():
    assert minimize(noisy(sphere, 0), ONES, 1, budget=1500, seed=0, target=-2).stop == "budget"


@pytest.mark.parametrize(
    ("f", "budget", "stop", "restarts"),
    [
        (ellipsoid, 100, "budget", 0),
        (sphere, 9000, "converged", 1),
        (noisy(sphere, 0), 9000, "stalled", 1),
        (lambda x: 1, 9000, "flat", 1),
        (lambda x: x[0], 9000, "diverged", 0),
        (lambda x: np.nan, 9000, "failed", 1),
    ],
)
def test_says_why_it_stopped(f, budget, stop, restarts):
    result = minimize(f, ONES, 1, budget=budget, seed=0, restarts=1)
    assert (result.stop, result.restarts) == (stop, restarts)


@pytest.mark.parametrize(
    "bad",
    [
        *({"x0": x0} for x0 in ([], 1.0, [[1, 2]], [1, np.nan], "ab", [1, [2]], [1j, 1], [9, 0])),
        *({"sigma": sigma} for sigma in (0, -1, np.nan, np.inf, [1, 1, 1], None, 1e-30)),
        *({"bounds": b} for b in (3, [(0, 2)] * 3, (2, 0), (1, 1), (0, None), (0, np.nan))),
        *({"budget": budget} for budget in (0, 2.5, np.inf, None, True)),
        *({"seed": seed} for seed in (-1, None, 0.5)),
        {"target": np.nan},
        {"restarts": -1},
        {"popsize": 3},
        {"f": 3},
    ],
    ids=str,
)
def test_a_bad_argument_is_named_before_f_is_called(bad):
    good = {"f": pytest.fail, "x0": [1, 1], "sigma": 1, "bounds": (0, 2), "budget": 9, "seed": 0}
    with pytest.raises((TypeError, ValueError), match=f"^{next(iter(bad))}"):
        minimize(**good | bad)


@pytest.mark.parametrize("value", [None, "1", [1, 2], 1j])
def test_f_must_return_one_real_number(value):
    with pytest.raises((TypeError, ValueError), match="f가 돌려준 값"):
        minimize(lambda x: value, ONES, 1, budget=9, seed=0)


def test_ask_and_tell_in_parallel_give_the_same_result_and_survive_misuse():
    search = Search(ONES, 1, budget=200, seed=3)
    with ThreadPoolExecutor(2) as pool:
        while not search.done:
            with pytest.raises(RuntimeError, match="ask"):
                search.tell([0])
            points = search.ask()
            with pytest.raises(ValueError, match="values"):
                search.tell(np.zeros(len(points) + 1))
            assert np.array_equal(search.ask(), points)
            search.tell(list(pool.map(sphere, points)))
    assert np.array_equal(search.result.x, minimize(sphere, ONES, 1, budget=200, seed=3).x)
    with pytest.raises(RuntimeError, match="끝났다"):
        search.ask()


def test_reflect_bounces_until_it_is_inside():
    for u in np.arange(-20, 20, 0.5):
        x = u
        while not 1 <= x <= 4:
            x = 2 - x if x < 1 else 8 - x
        assert reflect(np.array([[u]]), np.array([1.0]), np.array([4.0])) == x


def test_rounding_in_the_last_digits_is_not_taken_for_noise():
    rng = np.random.default_rng(0)

    def f(x):
        return np.sum(x**2) * (1 + 1e-14 * rng.random())

    assert not minimize(f, np.ones(3), 1, budget=600, seed=0).noisy
