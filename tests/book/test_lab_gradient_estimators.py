"""The bench of docs/labs/gradient-estimators.md, checked by quadrature and closed forms."""

import math
from functools import partial

import numpy as np
import pytest
from pytest import approx
from support import ROOT, lab_names

PAGE = ROOT / "docs/labs/gradient-estimators.md"


@pytest.fixture(scope="module")
def lab():
    return lab_names(PAGE)


def integrate(lab, task, sigma, factor, m=None):
    """E[r(x) factor(ε)] on a grid whose cell edges fall on the step."""
    axis = (np.arange(-400, 400) + 0.5) * sigma / 40
    x = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    eps = (x - (lab.M if m is None else m)) / sigma
    return np.average(task.reward(x) * factor(eps), weights=np.exp(-(eps**2).sum(-1) / 2))


@pytest.mark.parametrize("name", ["hill", "step"])
@pytest.mark.parametrize("sigma", [0.5, 2])
def test_the_exact_gradient_is_the_slope_of_the_integral(lab, name, sigma):
    task = getattr(lab, name)
    J = partial(integrate, lab, task, sigma, lambda eps: 1)
    slopes = [(J(lab.M + h) - J(lab.M - h)) / 2e-4 for h in 1e-4 * np.eye(2)]
    assert task.exact(sigma) == approx(slopes, abs=1e-4)


@pytest.mark.parametrize("name", ["hill", "step"])
def test_the_best_baseline_matches_quadrature(lab, name):
    task = getattr(lab, name)
    expected = integrate(lab, task, 0.5, lambda eps: (eps**2).sum(-1) / 2)
    assert lab.best_constant(task) == approx(expected, abs=0.01)


@pytest.mark.parametrize("name", ["hill", "step"])
def test_each_estimator_has_the_mean_that_theory_gives(lab, name):
    task = getattr(lab, name)
    scales = {"배치 평균": 15 / 16, "경로 미분": float(name == "hill")}
    J, true = partial(integrate, lab, task, 0.5, lambda eps: 1), task.exact(0.5)
    secant = np.array([(J(lab.M + h) - J(lab.M - h)) / 0.4 for h in 0.2 * np.eye(2)])
    for label, estimator in lab.contestants(task).items():
        g = lab.bench(estimator, task, runs=20_000, seed=5).g
        expected = secant if "차분" in label else scales.get(label, 1) * true
        error = g.std(axis=0) / np.sqrt(len(g))
        assert (abs(g.mean(axis=0) - expected) <= 4 * error + 1e-9).all(), label


def test_more_runs_expose_the_bias_of_the_default_difference(lab):
    assert lab.bench(lab.difference, lab.hill, runs=40_000).biased


def test_the_variance_of_a_wide_difference_is_binomial(lab):
    p = (math.erf(1 / math.sqrt(2)) + math.erf(3 / math.sqrt(2))) / 2  # P(|x₁| < 1)
    result = lab.bench(partial(lab.difference, h=1), lab.step, runs=20_000)
    assert result.g[:, 0].mean() == approx(p / 2, rel=0.01)
    assert result.g[:, 0].var() == approx(p * (1 - p) / 16, rel=0.05)


def test_the_bench_recovers_a_known_bias_and_variance(lab):
    true = lab.hill.exact(0.5)

    def planted(task, eps, sigma):
        task.reward(eps)
        return 1.5 * true + np.linalg.norm(true) * eps[:, 0]

    result = lab.bench(planted, lab.hill, runs=20_000)
    assert result.biased
    assert (result.scale, result.var, result.mse) == approx((1.5, 2, 2.25), rel=0.03)


def test_the_bench_refuses_an_estimator_that_overspends(lab):
    def greedy(task, eps, sigma):
        task.reward(eps)
        return lab.pathwise(task, eps, sigma)

    with pytest.raises(AssertionError, match="예산"):
        lab.bench(greedy, lab.hill)


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_planted_bug_is_caught_and_its_repair_is_not(lab, seed):
    repaired = partial(lab.score, baseline=lab.others_mean)
    for sigma in (0.5, 1, 2):
        assert lab.bench(lab.suspect, lab.hill, sigma=sigma, seed=seed).biased == (sigma != 1)
        assert not lab.bench(repaired, lab.hill, sigma=sigma, seed=seed).biased
