import math
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinsuite.kinds.qc import scoring
from clinsuite.reports.sign_flips import sign_flip_p
from clinsuite.reports.statistics import corrected, intervals, paired, pass_power, wilson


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


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([-15, -9, -6, 0, 2, 6, 9, 10, 15, 30]), max_size=10))
def test_the_p_value_is_that_of_trying_every_sign(thirtieths):
    sums = [sum(signed) for signed in product(*((gap, -gap) for gap in thirtieths))]
    expected = sum(abs(total) >= abs(sum(thirtieths)) for total in sums) / len(sums)
    assert sign_flip_p([gap / 30 for gap in thirtieths]) == pytest.approx(expected)


@pytest.mark.parametrize("wins", [2570, 2650])
def test_thousands_of_like_gaps_give_the_binomial_p_value(wins):
    expected = 2 * sum(math.comb(5000, k) for k in range(wins, wins + 300)) / 2**5000
    assert sign_flip_p([0.2] * wins + [-0.2] * (5000 - wins)) == pytest.approx(expected)


@pytest.mark.parametrize("pooled", [False, True])
def test_at_most_5_percent_of_all_swaps_of_the_sides_give_a_finding(pooled):
    sizes = (1, 2, 3, 5, 8, 13, 21, 34, 55)
    if pooled:
        sides = [({"found": n - n // 7, "all": n}, {"found": n // 3, "all": n + 2}) for n in sizes]
    else:
        sides = [cases(1 / math.sqrt(n), 0.1) for n in sizes]
    swaps = product(*((pair, pair[::-1]) for pair in sides))
    metrics = recall if pooled else mean
    found = [paired(*zip(*swap, strict=True), metrics, pooled).established for swap in swaps]
    assert 0.03 < sum(found) / len(found) <= 0.05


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


def test_resampling_is_seeded_and_draws_whole_scenarios():
    uneven = [{"found": 900 * (n == 1) + n % 2, "all": 900 * (n == 1) + 3} for n in range(30)]
    assert intervals(uneven * 5, recall, True, [*range(30)] * 5) == intervals(uneven, recall, True)


def test_a_score_over_compliance_takes_its_interval_from_the_notes_that_it_covers():
    def spans(failing, compliant, clean):
        notes = [{"tp": 4, "compliance_tp": 1, "all_deducted_tp": 1}] * failing
        notes += [{"tp": 1, "compliance_tp": 0}] * compliant + [{"tp": 0}] * clean
        return intervals(notes, scoring.metrics, True, counts_behind=scoring.counts_behind)

    found = spans(3, 7, 50)
    for name in ("score_compliant", "score_compliant_all_deducted", "compliance_recall"):
        assert found[name] == wilson(1, 3)
    assert found["f1"] == wilson(1, 10)
    assert "score_compliant" not in spans(1, 7, 50)


def test_one_large_scenario_leaves_few_effective_ones():
    scenarios = [0] * 6 + [1, 2, 3, 4, 5, 6]
    assert intervals(cases(*[1] * 12), mean, False, scenarios)["score"] == wilson(1, 144 / 42)


def test_small_gaps_that_agree_are_established():
    gap = paired(cases(*[1] * 10), cases(1, 1, *[0.8] * 4, *[0.5] * 4), mean, False)
    assert gap.established and gap.p_value == 2 / 2**8
    assert 0 < gap.interval[0] < gap.value == 0.28


def test_equal_results_leave_room_for_a_difference():
    low, high = paired(cases(*[1] * 10), cases(*[1] * 10), mean, False).interval
    assert -low == high > 0.2


@pytest.mark.parametrize(
    ("wins", "among", "expected"),
    [
        ((6, 0, 0), 0, [False, False, False]),
        ((6, 7, 8), 0, [True, True, True]),
        ((6, 6, 8), 0, [False, False, True]),
        ((6, 7, 8), 7, [False, False, False]),
    ],
)
def test_many_pairs_are_corrected_step_by_step(wins, among, expected):
    gaps = [paired(cases(*[1] * 8), cases(*[0] * n, *[1] * (8 - n)), mean, False) for n in wins]
    table = corrected(gaps, among)
    assert [gap.established for gap in table] == [gap.interval[0] > 0 for gap in table] == expected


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
    assert gap.established == (gap.interval[0] > 0 or gap.interval[1] < 0)
    assert mirrored.interval == pytest.approx((-gap.interval[1], -gap.interval[0]))


def test_pass_power():
    assert pass_power(4, 5, 3) == 0.4
    assert pass_power(2, 2, 3) is None
    assert pass_power(2, 5, 3) == 0
