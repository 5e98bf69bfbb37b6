"""The model and methods of docs/labs/wind-tunnel.md, checked by independent routes."""

import math

import numpy as np
import pytest
from pytest import approx
from support import ROOT, lab_names

PAGE = ROOT / "docs/labs/wind-tunnel.md"
METHODS = ["one_joint", "gradient", "mutate_select"]


@pytest.fixture(scope="module")
def lab():
    return lab_names(PAGE)


@pytest.mark.parametrize("notches", [0, 1, -7, 25])
def test_a_v_shape_has_the_closed_form_drag(lab, notches):
    sine = abs(math.sin(math.radians(notches)))  # each half tilts by half the bend
    x = np.array([0, 0, notches, 0, 0])
    assert lab.drag(x) == approx(1 + 6 * sine**2 + 3 * sine, abs=1e-6)
    assert lab.drag(x, blockage=0) == approx(1 + 6 * sine**2, abs=1e-6)


def test_the_outline_has_unit_plates_level_ends_and_the_set_bends(lab):
    points = lab.outline(lab.starts)
    plates = np.diff(points)
    assert abs(plates) == approx(1)
    assert points[:, -1].imag == approx(0, abs=1e-12)
    assert np.angle(plates[:, 1:] / plates[:, :-1], deg=True) == approx(2 * lab.starts)


def test_drag_ignores_mirroring_and_reversal(lab):
    assert lab.drag(-lab.starts) == approx(lab.drag(lab.starts), abs=2e-6)
    assert lab.drag(lab.starts[:, ::-1]) == approx(lab.drag(lab.starts), abs=2e-6)


def test_only_the_flat_plate_has_unit_drag_nearby(lab):
    shapes = np.indices([7] * 5).reshape(5, -1).T - 3
    assert shapes[lab.drag(shapes) <= 1].tolist() == [[0] * 5]


def test_mutations_follow_pascals_triangle(lab):
    draws = lab.mutation(np.random.default_rng(0), 100_000)
    shares = np.bincount(draws + 2) / draws.size
    assert shares == approx(np.array([1, 4, 6, 4, 1]) / 16, abs=0.006)
    wide = lab.mutation(np.random.default_rng(0), 100_000, coins=64)
    assert (wide.mean(), wide.std()) == approx((0, 4), abs=0.05)


def test_the_slope_is_exact_on_a_quadratic(lab):
    x, weights = lab.starts.clip(-24, 24), np.arange(1, 6)
    assert lab.slope(x, lambda v: v**2 @ weights) == approx(2 * weights * x)


@pytest.mark.parametrize("name", METHODS)
def test_methods_spend_one_budget_on_legal_shapes_and_never_climb(lab, name):
    measured = []

    def measure(x):
        measured.append(x)
        return lab.drag(x)

    path = getattr(lab, name)(lab.starts, measure, np.random.default_rng(0))
    assert len(measured) == len(path) == lab.BUDGET + 1
    assert np.array(measured).dtype.kind == "i"
    assert np.abs(measured).max() <= 25
    assert (np.diff(lab.drag(np.array(path)), axis=0) <= 0).all()


@pytest.mark.parametrize("name", METHODS)
def test_every_method_solves_a_separable_bowl(lab, name):
    rng = np.random.default_rng(0)
    path = getattr(lab, name)(lab.starts, lambda x: ((x - 3) ** 2).sum(-1), rng)
    assert (path[-1] == 3).all(-1).mean() > 0.9


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_the_rankings_hold_for_other_starts_and_seeds(lab, seed):
    rng = np.random.default_rng(seed)
    starts = rng.integers(-25, 26, (200, 5))

    def medians(method, noise):
        path = method(starts, lambda x: lab.drag(x) + rng.normal(0, noise, 200), rng)
        return np.median(lab.drag(np.array([path[60], path[-1]])), axis=1)

    gradient, random = medians(lab.gradient, 0), medians(lab.mutate_select, 0)
    assert gradient[0] < random[0]
    assert random[1] < gradient[1] < medians(lab.one_joint, 0)[1]
    assert medians(lab.gradient, 0.2)[1] < medians(lab.mutate_select, 0.2)[1]
