"""The simulator and estimators of docs/labs/cart-pole.md, checked by independent routes."""

import itertools
from functools import partial
from types import SimpleNamespace

import jupytext
import numpy as np
import pytest
from pytest import approx
from support import ROOT

PAGE = ROOT / "docs/labs/cart-pole.md"
NAMES = ["ES", "REINFORCE"]


@pytest.fixture
def names():
    """The lab's definitions, without the tuning and the race that follow them."""
    found = {}
    for cell in jupytext.read(PAGE).cells:
        if cell.cell_type == "code" and "tune" not in found:
            exec(cell.source, found)
    return found


@pytest.fixture
def lab(names):
    return SimpleNamespace(**names)


class FixedStart:
    """A generator whose episodes all start at `width`."""

    def __init__(self, seed):
        self.random = np.random.default_rng(seed).random

    def uniform(self, low, high, size):
        return np.ones(size)


def test_the_physics_and_the_reward_match_gymnasium(lab):
    # Recorded from CartPole-v1 of Gymnasium 1.4.0.
    start = s = np.array([0.01, -0.02, 0.03, 0.04])
    for action in [1, 0, 0, 1, 1, 1, 0, 1, 0, 0]:
        s = lab.physics(s, action)
    recorded = [0.03293383706570074, -0.02379962460232901, 0.00546230416169486, 0.12379799946559]
    assert s == approx(recorded, abs=1e-12)
    always_right = np.array([[[1.0, 0, 0, 0]]])
    assert lab.rollout(always_right, FixedStart(0), width=start)[0].sum() == 10


def test_reinforce_matches_the_gradient_of_an_enumerated_return(names, lab):
    names["T"] = T = 8
    start, theta = np.array([0.3, 0.2, 0.17, 0.5]), np.array([0.5, -0.4, 1.0, 0.3])
    actions = np.array([*itertools.product([0, 1], repeat=T)]).T

    def expected_return(theta):
        s, chance, alive, total = np.tile(start, (2**T, 1)).T, 1, True, 0
        for a in actions:
            p = 1 / (1 + np.exp(-theta @ s))
            chance, total = chance * np.where(a, p, 1 - p), total + alive
            s = lab.physics(s, a)
            alive = alive & (abs(s[2]) <= np.pi / 15)
        return chance @ total

    nudges = 1e-5 * np.eye(4)
    exact = [(expected_return(theta + h) - expected_return(theta - h)) / 2e-5 for h in nudges]
    rng = FixedStart(0)
    play = partial(lab.rollout, rng=rng, width=start)
    g = lab.shake_actions(np.tile(theta, (8000, 1)), play, rng)
    assert g.mean(axis=0) == approx(exact, rel=0.03)


@pytest.mark.parametrize("name", NAMES)
def test_both_methods_play_the_same_number_of_episodes(names, lab, name):
    played = []

    def counted(theta, rng, **settings):
        r, scores = lab.rollout(theta, rng, **settings)
        played.append(r[0].sum(axis=-1))
        return r, scores

    names["rollout"] = counted
    _, steps = lab.train(lab.METHODS[name], np.array([lab.GRID[name][2]]), seed=0)
    assert np.size(played) == 320
    assert steps[-1] == np.sum(played)


def test_sigma_is_not_a_second_knob(lab):
    def step(theta, sigma, eta):
        rng = np.random.default_rng(0)
        return eta * lab.shake_parameters(theta, partial(lab.rollout, rng=rng), rng, sigma=sigma)

    theta = np.array([[0.1, -0.2, 1.0, 0.5]])
    assert step(2 * theta, 2, 40) == approx(2 * step(theta, 1, 10))


@pytest.mark.parametrize("name", NAMES)
def test_errors_far_above_round_off_change_no_episode(lab, name, monkeypatch):
    def run():
        thetas, steps = lab.train(lab.METHODS[name], np.repeat(lab.GRID[name], 4), seed=1)
        return np.concatenate([steps, lab.curve(thetas)])

    clean = run()
    for function, error in (("sin", 1e-14), ("cos", -1e-14), ("exp", 1e-14)):
        exact = getattr(np, function)
        monkeypatch.setattr(np, function, lambda x, f=exact, e=error: f(x) * (1 + e))
    assert (run() == clean).all()


def test_the_interval_covers_a_skewed_mean_about_as_often_as_it_says(lab):
    samples = np.random.default_rng(0).exponential(size=(2000, 100))
    assert np.mean([lab.covers(row, 1) for row in samples]) == approx(0.95, abs=0.02)
