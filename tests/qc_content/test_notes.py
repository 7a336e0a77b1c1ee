"""The bundled admission notes: their make-up, their labels and their wording."""

import ast
import re
from collections import Counter
from itertools import combinations

import pytest

from clinsuite.catalog.loader import load_catalog
from clinsuite.catalog.selection import Selection

HEADING_STYLES = [{"既往史", "初步诊断"}, {"既往病史", "初始诊断"}]
COMMON_HEADINGS = {"主诉", "现病史", "个人史", "家族史", "体格检查", "专科检查", "辅助检查"}


@pytest.fixture(scope="module")
def notes():
    return load_catalog().select(Selection(series=[4]))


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


def test_sixty_notes_come_from_ten_departments(notes):
    assert len(notes) >= 60
    assert len({note.categories[0] for note in notes}) >= 10


def test_notes_are_of_realistic_length(notes):
    assert [note.id for note in notes if not 1400 <= len(note.prompt) <= 1900] == []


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


def test_about_a_fifth_are_clean_and_a_quarter_non_compliant(notes):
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
