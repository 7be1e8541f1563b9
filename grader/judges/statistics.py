"""Statistical tests. docs/statistics.md gives their methods, and what each can see.

`alpha` is the most often that a test may reject a right solution. The chances of a lab's tests add
up at worst, so a lab gives each a part of BUDGET. Tests on counts are exact: the chi-squared
approximation is poor in tails as far out as these. scipy.special has the distributions of
scipy.stats at under half its import time, and is imported on first use.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

BUDGET = 1e-4  # the chance that a right solution loses points in one grading of a lab


def binomial_tails(
    counts: ArrayLike, trials: ArrayLike, chances: ArrayLike
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The chances of so few successes or fewer, and of so many or more. Arguments broadcast."""
    from scipy.special import bdtr, bdtrc

    total = np.asarray(trials, dtype=np.int64)
    seen = np.asarray(counts, dtype=np.int64)
    fewer = bdtr(np.minimum(seen, total), total, chances)
    more = bdtrc(np.minimum(seen - 1, total), total, chances)
    return fewer, more


@lru_cache(1024)
def binomial_range(trials: int, chance: float, alpha: float) -> tuple[int, int]:
    """The least and the greatest count that the exact test accepts, with `alpha` in two tails."""
    tails = binomial_tails(np.arange(trials + 1), trials, chance)
    accepted = np.flatnonzero(np.minimum(*tails) > alpha / 2)
    return int(accepted[0]), int(accepted[-1])


def binomial_power(trials: int, chance: float, actual: float, alpha: float) -> float:
    """How often that test rejects code whose chance is `actual`."""
    low, high = binomial_range(trials, chance, alpha)
    fewer, more = binomial_tails([low, high], trials, actual)
    return float((1 - more[0]) + (1 - fewer[1]))


def misfit(counts: ArrayLike, trials: ArrayLike, chances: ArrayLike, alpha: float) -> int | None:
    """Goodness of fit: the index of the count that fits its chance worst, or None if all fit.

    Each count gets the exact binomial test at an equal part of `alpha` (Bonferroni's correction).
    So the counts may depend on each other in any way, and the chances need not add up to 1.
    """
    tails = np.minimum(*binomial_tails(counts, trials, chances)).ravel()
    worst = int(tails.argmin())
    return None if tails[worst] > alpha / (2 * tails.size) else worst


def mean_is_less(sample: ArrayLike, other: ArrayLike, alpha: float) -> bool:
    """Welch's one-sided t-test, with the smaller sample's degrees of freedom. It is approximate."""
    from scipy.special import stdtrit

    first, second = np.asarray(sample, float), np.asarray(other, float)
    error = np.sqrt(first.var(ddof=1) / first.size + second.var(ddof=1) / second.size)
    quantile = stdtrit(min(first.size, second.size) - 1, alpha)
    return bool(first.mean() - second.mean() < quantile * error)
