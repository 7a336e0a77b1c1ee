import math
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinsuite.reports.statistics import _student_t, intervals, paired, pass_power, wilson


def mean(counts):
    return {"score": counts["score"] / counts["runs"]}


def recall(counts):
    return {"score": counts["found"] / counts["all"]}


def cases(*scores):
    return [{"runs": 1, "score": score} for score in scores]


@pytest.mark.parametrize(
    ("passed", "n", "expected"),
    [
        (10, 10, (0.7225, 1)),
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_wilson_gives_the_known_intervals(passed, n, expected):
    assert wilson(passed / n, n) == pytest.approx(expected, abs=6e-5)


def test_coverage_on_ten_cases_averages_95_percent():
    def coverage(p):
        covering = (k for k in range(11) if wilson(k / 10, 10)[0] <= p <= wilson(k / 10, 10)[1])
        return sum(math.comb(10, k) * p**k * (1 - p) ** (10 - k) for k in covering)

    assert 0.945 < sum(coverage(step / 200) for step in range(201)) / 201 < 0.965


@pytest.mark.parametrize(
    ("degrees", "quantile"), [(1, 12.706), (3, 3.182), (4, 2.776), (9, 2.262), (59, 2.001)]
)
def test_student_t_matches_the_tables(degrees, quantile):
    assert _student_t(degrees) == pytest.approx(quantile, abs=0.001)


@pytest.mark.parametrize("pooled", [False, True])
def test_one_case_has_no_interval(pooled):
    assert intervals(cases(1), mean, pooled) == {}
    assert not paired(cases(1), cases(0), mean, pooled).established


def test_a_perfect_pooled_score_is_not_certain():
    perfect = [{"found": 3, "all": 3}] * 10
    assert intervals(perfect, recall, pooled=True)["score"] == pytest.approx((0.7225, 1), abs=1e-4)


def test_a_pooled_score_that_rests_on_one_case_gets_a_wide_interval():
    lopsided = [{"found": 1000, "all": 1000}] + [{"found": 0, "all": 1}] * 39
    low, high = intervals(lopsided, recall, pooled=True)["score"]
    assert low == 0 and high > 0.96
    assert intervals(lopsided, recall, pooled=False)["score"][0] > 0.8


def test_resampling_is_seeded():
    uneven = [{"found": n % 4 * n, "all": 3 * n} for n in range(1, 30)]
    assert paired(uneven, uneven[::-1], recall, True) == paired(uneven, uneven[::-1], recall, True)


def test_six_wins_and_no_loss_establish_a_difference_and_five_do_not():
    """As in the exact sign test: p is 0.031 for six and 0.063 for five."""
    for n, wins in product((6, 10, 20, 100), (5, 6)):
        gap = paired(cases(*[1] * n), cases(*[0] * wins, *[1] * (n - wins)), mean, False)
        assert gap.value == pytest.approx(wins / n)
        assert gap.established == (wins == 6)


def test_a_pooled_lead_that_rests_on_one_case_is_not_established():
    def notes(large, small):
        return [{"found": large, "all": 100}] + [{"found": small, "all": 2}] * 29

    assert not paired(notes(100, 1), notes(0, 1), recall, True).established
    assert paired(notes(100, 2), notes(50, 1), recall, True).established


def test_translations_that_win_together_count_as_one_win():
    stems = [str(number // 3) for number in range(60)]
    first, second = cases(*[1] * 60), cases(*[0] * 6, *[1] * 54)
    assert paired(first, second, mean, False).established
    assert not paired(first, second, mean, False, stems).established


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(*[st.sampled_from([0, 0.5, 0.8, 1])] * 2), min_size=2, max_size=80))
def test_a_difference_lies_in_its_interval_and_mirrors(pairs):
    first, second = (cases(*side) for side in zip(*pairs, strict=True))
    gap, mirrored = paired(first, second, mean, False), paired(second, first, mean, False)
    assert -1 <= gap.interval[0] <= gap.value <= gap.interval[1] <= 1
    assert mirrored.interval == pytest.approx((-gap.interval[1], -gap.interval[0]))


def test_pass_power():
    assert pass_power(4, 5, 3) == 0.4
    assert pass_power(2, 2, 3) is None
    assert pass_power(2, 5, 3) == 0
