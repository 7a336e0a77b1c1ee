"""Runs the exact sign-flip test on paired gaps."""

import math
from collections import Counter
from collections.abc import Sequence

SMALLEST_P = 1e-12
"""Below this, rounding errors outweigh the chance."""

# Tenths of a point, averaged over up to ten repeats, are whole multiples of one step.
_STEPS_IN_ONE = 25_200
# By Hoeffding's inequality, less than 1e-13 of the sums lie more deviations than this from 0.
_REACH = 8


def sign_flip_p(gaps: Sequence[float]) -> float:
    """Return the share of all ways to sign the gaps whose sum is at least as far from 0."""
    import numpy

    steps = _whole_steps(gaps)
    observed = abs(sum(steps))
    if not observed:
        return 1.0
    reach = min(sum(map(abs, steps)), math.ceil(_REACH * math.hypot(*steps)))
    size = 1 << (2 * reach).bit_length()
    # A step of random sign has a cosine as its Fourier transform, and their sum has the product.
    angles = numpy.arange(size // 2 + 1) * (2 * math.pi / size)
    transform = numpy.ones_like(angles)
    for step, count in sorted(Counter(map(abs, steps)).items()):
        transform *= numpy.cos(step * angles) ** count
    tail = float(numpy.fft.irfft(transform)[observed : reach + 1].sum())
    return min(max(round(2 * tail, 12), SMALLEST_P), 1.0)


def _whole_steps(gaps: Sequence[float]) -> list[int]:
    """Return the gaps on a common grid. Rounding ignores their signs, so the test stays exact."""
    steps = [step for gap in gaps if (step := round(gap * _STEPS_IN_ONE))]
    finest = math.hypot(*steps) / max(500, 20 * math.sqrt(len(steps)))
    unit = max(math.gcd(*steps), finest)
    return [round(step / unit) for step in steps]
