"""Runs one check as a case file would name it."""

from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import compile_checks


def finding(spec, text):
    """Also asserts that no judge could make the check hold, and that its evidence can be read."""
    found = compile_checks([spec])(Answer(text))
    assert found.holds or not found.can_be(True)
    assert found.evidence
    for item in found.evidence:
        for language in ("de", "en", "zh"):
            assert item.text(language).encode()
    return found


def holds(spec, text):
    return finding(spec, text).holds is True
