"""`hfir.texts`: the texts of a prompt, each under its letter."""

import pytest

from clinsuite.validators.answer import Answer
from clinsuite.validators.registry import CheckError, compile_checks

GIVEN = {"H": "Übelkeit seit Tagen.", "F": "Mutter gesund.", "I": "Kein Fieber.", "R": "Raucht."}


def observation(texts):
    components = "".join(
        f'<component><code><text value="{name}"/></code><valueString value="{text}"/></component>'
        for name, text in texts.items()
    )
    return Answer(f"<Observation>{components}</Observation>")


@pytest.mark.parametrize(
    ("texts", "by_meaning", "verbatim"),
    [
        (GIVEN, True, True),
        (dict(reversed(GIVEN.items())), True, True),
        ({f"HFIR-{letter}": text for letter, text in GIVEN.items()}, True, True),
        ({**GIVEN, "H": " U\u0308belkeit\n   seit Tagen."}, True, True),
        ({**GIVEN, "H": "Seit Tagen übel."}, None, False),
        ({**GIVEN, "R": "R: Raucht."}, None, False),
        ({**GIVEN, "R": "Raucht. Trinkt."}, None, False),
        ({**GIVEN, "H": GIVEN["F"], "F": GIVEN["H"]}, False, False),
        ({**GIVEN, "I": "Kein Fieber. Raucht.", "R": "Keine."}, False, False),
        ({"H": GIVEN["H"]}, None, False),
        (dict(zip("ABCD", GIVEN.values(), strict=True)), None, None),
    ],
)
def test_texts(texts, by_meaning, verbatim):
    for strict, expected in ((False, by_meaning), (True, verbatim)):
        check = compile_checks([{"hfir.texts": {"given": GIVEN, "verbatim": strict}}])
        finding = check(observation(texts))
        assert finding.holds is expected
        assert all(item.text(lang) for item in finding.evidence for lang in ("de", "en", "zh"))


def test_only_the_four_letters_can_be_given():
    with pytest.raises(CheckError, match="given"):
        compile_checks([{"hfir.texts": {"given": {"X": "a"}}}])
