"""처음 σ가 다른 블록 규칙의 세대별 거리와 σ를 그린다."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.evolution.one_fifth_rule.bowl import (
    BLOCK_SIGMAS,
    TARGET,
    bowl_runs,
    distance,
)
from snippets.lib.block_rule import block_rule

fig, (top, bottom) = plt.subplots(2, 1, figsize=(5.4, 5.6), sharex=True)
colors = ("C0", "C1", "C2", "C3")
styles = ("-", "--", "-.", ":")
for sigma, color, style in zip(BLOCK_SIGMAS, colors, styles):
    runs = bowl_runs(block_rule, sigma=sigma, generations=800)
    distances = [distance(run) for run in runs]
    sigmas = [run.sigma for run in runs]
    for ax, curves in ((top, distances), (bottom, sigmas)):
        low, middle, high = np.percentile(curves, [0, 50, 100], axis=0)
        t = np.arange(0, len(low), 5)  # 띠는 다섯 세대마다 찍는다
        ax.fill_between(t, low[t], high[t], color=color, alpha=0.15, lw=0)
        ax.plot(middle, style, color=color, label=f"처음 σ = {sigma}")
        ax.set(yscale="log", xlim=(0, 800), ylim=(1e-5, 20))
top.axhline(TARGET, color="gray", ls=":")
top.text(10, TARGET * 1.4, "목표", color="gray")
top.set_ylabel("최적점까지의 거리")
bottom.set(xlabel="세대", ylabel="스텝 크기 σ")
bottom.legend(loc="lower left")
plt.show()
