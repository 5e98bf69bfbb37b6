"""고정한 σ 세 가지의 세대별 거리를 그린다."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.evolution.one_fifth_rule.bowl import (
    FIXED_SIGMAS,
    GENERATIONS,
    TARGET,
    bowl_runs,
    distance,
)
from snippets.lib.es import fixed_rule

fig, ax = plt.subplots()
for sigma, color, style in zip(FIXED_SIGMAS, ("C0", "C1", "C2"), ("-", "--", "-.")):
    distances = [distance(run) for run in bowl_runs(fixed_rule, sigma=sigma)]
    low, middle, high = np.percentile(distances, [0, 50, 100], axis=0)
    t = np.arange(0, len(low), 5)  # 띠는 다섯 세대마다 찍는다
    ax.fill_between(t, low[t], high[t], color=color, alpha=0.15, lw=0)
    ax.plot(middle, style, color=color, label=f"σ = {sigma}")
ax.axhline(TARGET, color="gray", ls=":", label="목표")
ax.set(xlabel="세대", xlim=(0, GENERATIONS))
ax.set(ylabel="최적점까지의 거리", yscale="log", ylim=(1e-5, 20))
ax.legend(loc="upper right", ncols=2)
plt.show()
