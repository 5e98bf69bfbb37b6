"""minimize keeps up with pycma."""

import coco_race
import numpy as np
import pytest

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def test_needs_at_most_a_tenth_more_evaluations_than_pycma_on_coco():
    # minimize was developed on instances 1 to 3. Sixteen leave a standard error of 2%.
    instances = range(201, 217)
    ours = coco_race.costs(coco_race.ours, instances)
    theirs = coco_race.costs(coco_race.pycma, instances)
    assert np.isfinite([ours, theirs]).all()
    assert np.exp(np.log(ours / theirs).mean()) <= 1.1
