"""The bundled admission notes: their make-up, their labels and their wording."""

import ast
import re
from collections import Counter
from itertools import combinations

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection
from clinsuite.kinds.qc.cues import CUES, cue_predictions
from clinsuite.kinds.qc.kind import KIND
from clinsuite.kinds.qc.problems import RuleBook
from clinsuite.kinds.qc.scoring import total

HEADING_STYLES = [{"既往史", "初步诊断"}, {"既往病史", "初始诊断"}]
COMMON_HEADINGS = {"主诉", "现病史", "个人史", "家族史", "体格检查", "专科检查", "辅助检查"}


@pytest.fixture(scope="module")
def notes():
    return load_catalog().select(Selection(series=[4]))


@pytest.fixture(scope="module")
def plain(notes):
    return [note for note in notes if "hard" not in note.categories]


@pytest.fixture(scope="module")
def hard():
    return load_catalog().select(Selection(series=[4], categories=["hard"]))


def sections(note):
    return dict(line.split("： ", 1) for line in note.prompt.splitlines())


def broken_rules(note):
    return {defect.rule_id for defect in note.defects}


def is_compliant(note):
    lost = sum(rule.deduction for rule in note.rules if rule.id in broken_rules(note))
    return 100 - lost >= note.threshold


def runs_of(length, note):
    text = "".join(re.findall(r"[\u4e00-\u9fff]", "".join(sections(note).values())))
    return {text[start : start + length] for start in range(len(text) - length + 1)}


def cue_outcomes(notes, rule):
    """Count the notes by whether the rule's cue fires and whether the rule is broken."""
    book = RuleBook(notes[0].rules)
    return Counter(
        (
            rule in {problem.rule_id for problem in cue_predictions(note.prompt, book)},
            rule in broken_rules(note),
        )
        for note in notes
    )


def f1_of(outcomes):
    found = outcomes[True, True]
    return 2 * found / (2 * found + outcomes[True, False] + outcomes[False, True])


def test_each_set_comes_from_ten_departments(plain, hard):
    assert len(plain) >= 60 and len(hard) >= 32
    for notes in (plain, hard):
        assert len({note.categories[0] for note in notes}) >= 10


def test_notes_are_of_realistic_length(plain, hard):
    assert [note.id for note in plain if not 1400 <= len(note.prompt) <= 1900] == []
    assert [note.id for note in hard if len(note.prompt) < 1800] == []


@pytest.mark.parametrize("rule", CUES)
def test_a_cue_that_tells_in_the_plain_notes_stands_on_both_sides_in_the_hard(plain, hard, rule):
    assert f1_of(cue_outcomes(plain, rule)) >= 0.5
    outcomes = cue_outcomes(hard, rule)
    assert outcomes[True, True] and outcomes[False, False]
    assert outcomes[True, False] >= 2 and outcomes[False, True] >= 2
    assert f1_of(outcomes) <= 0.5


def test_cues_alone_score_low_on_the_hard_notes(hard):
    grades = KIND.baselines(hard)["cues"].values()
    assert KIND.metrics(total(grade.counts for grade in grades))["f1"] < 0.2


def test_the_hard_notes_break_each_rule_three_times_and_all_have_a_near_miss(hard):
    broken = Counter(rule for note in hard for rule in broken_rules(note))
    assert {rule.id for rule in hard[0].rules if broken[rule.id] < 3} == set()
    assert [note.id for note in hard if not note.near_misses] == []


def test_notes_are_marked_synthetic_and_model_labelled(notes):
    assert all("合成" in note.origin and "model-labelled" in note.origin for note in notes)


def test_notes_have_the_contest_format(notes):
    for note in notes:
        parts = sections(note)
        assert len(parts) == len(note.prompt.splitlines()), note.id
        assert parts.keys() >= COMMON_HEADINGS, note.id
        assert sum(parts.keys() >= style for style in HEADING_STYLES) == 1, note.id
        assert isinstance(ast.literal_eval(parts["入院诊断"]), list), note.id


def test_both_heading_styles_masked_digits_and_empty_sections_occur(notes):
    for style in HEADING_STYLES:
        assert sum(sections(note).keys() >= style for note in notes) >= 10
    assert sum(bool(re.search(r"\d\*", note.prompt)) for note in notes) >= 10
    assert any("None" in sections(note).values() for note in notes)


def test_each_rule_is_broken_five_times_and_nearly_broken_once(notes):
    rules = {rule.id for rule in notes[0].rules}
    broken = Counter(rule for note in notes for rule in broken_rules(note))
    assert len(rules) == 19
    assert {rule for rule in rules if broken[rule] < 5} == set()
    assert {miss.rule_id for note in notes for miss in note.near_misses} == rules


@pytest.mark.parametrize("part", ["plain", "hard"])
def test_about_a_fifth_are_clean_and_a_quarter_non_compliant(part, request):
    notes = request.getfixturevalue(part)
    clean = sum(not note.defects for note in notes)
    non_compliant = sum(not is_compliant(note) for note in notes)
    assert clean / len(notes) == pytest.approx(0.2, abs=0.04)
    assert non_compliant / len(notes) == pytest.approx(0.25, abs=0.04)


def test_each_label_quotes_its_note(notes):
    for note in notes:
        for label in (*note.defects, *note.near_misses):
            assert label.evidence, (note.id, label.rule_id)
            for quotation in label.evidence:
                assert quotation and quotation in note.prompt, (note.id, quotation)


def test_a_rule_is_labelled_once_a_note_and_described_in_100_characters(notes):
    for note in notes:
        assert len(broken_rules(note)) == len(note.defects), note.id
        assert not broken_rules(note) & {miss.rule_id for miss in note.near_misses}, note.id
        assert all(0 < len(defect.description) <= 100 for defect in note.defects), note.id


def test_every_complaint_over_twenty_characters_is_labelled(notes):
    long = [note for note in notes if sum(map(str.isalnum, sections(note)["主诉"])) > 20]
    assert long
    assert [note.id for note in long if "EN-ZS-01-V1" not in broken_rules(note)] == []


def test_naming_the_three_commonest_rules_scores_low_even_with_perfect_descriptions(notes):
    broken = Counter(rule for note in notes for rule in broken_rules(note))
    found = sum(count for _, count in broken.most_common(3))
    precision, recall = found / (3 * len(notes)), found / broken.total()
    f1 = 2 * precision * recall / (precision + recall)
    assert 0.4 * f1 + 0.25 * precision + 0.15 * recall + 0.2 * 1 < 0.35


def test_no_two_notes_share_a_passage(notes):
    # Stock phrases of an examination recur in real notes too, but are shorter than this.
    passages = Counter(run for note in notes for run in runs_of(40, note))
    assert [passage for passage, count in passages.items() if count > 1] == []


def test_no_two_notes_are_worded_alike(notes):
    phrases = {note.id: runs_of(6, note) for note in notes}
    for (one, ours), (other, theirs) in combinations(phrases.items(), 2):
        assert len(ours & theirs) / min(len(ours), len(theirs)) < 0.1, (one, other)
