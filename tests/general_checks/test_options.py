import pytest

from clinsuite.validators.registry import CheckError, compile_checks
from support.checking import finding, holds

B = {"correct": "B", "wrong": ["A", "C", "D", "E"]}
TEXTS = {"A": "Iron", "B": "Vitamin D", "C": "Iodine", "D": "Zinc", "E": "Saponin A or C"}
AC = {"correct": ["A", "C"], "wrong": ["B", "D", "E"]}


def misread(spec, right, wrong):
    return [text for text in right + wrong if holds(spec, text) != (text in right)]


def test_a_letter_in_a_name_or_unit_is_no_option():
    right = [
        *["Answer: (B) Vitamin D", "B) Hepatitis C", "B. Saponin D", "B (Vitamin D)"],
        *["Answer: B\nThe temperature is 39.4 °C.", "B\nC-reactive protein and D-dimer are high."],
        *["B. It is caused by E. coli or C. difficile.", "B, as in hepatitis A and C."],
        *["Antwort: B. Das gilt z. B. bei Typ A und Vitamin-D-Mangel, d. h. oft."],
        *["答案：B。维生素D缺乏，C反应蛋白升高，A型血。", "答案：B 维生素D", "B. Seen in A&E."],
        "Answer: B\nA fever needs action. A CT is not needed.",
    ]
    wrong = [
        *["(D) Vitamin B", "Vitamin B", "B-cell lymphoma", "z. B.", "答案：B超", "Typ B."],
        *["B) Vitamin D or C", "B) Vitamin D, C) Iodine", "B. Alternatively C", "B. Eher C."],
        *["B) Vitamin D and C", "B. Maybe C", "B-C", "B) Iron C) Zinc", "B & C", "B&C"],
        *["B. Choose C", "B. Better C."],
    ]
    assert misread({"choice": B}, right, wrong) == []


def test_the_last_answer_line_decides():
    right = [
        *["Option C acts too slowly.\nANSWER: B", "A) no\nB) yes\nC) no\n\n**Final answer:** B"],
        *["A wirkt nicht, C auch nicht.\nDie richtige Antwort ist B.", "A项错误，C项太慢，故选B。"],
        *["Answer: A\nWait, that is slow.\nFinal answer: B", "C is slow.\n\\boxed{B}"],
        *["C is not fast so the answer is B.", "A or C? No.\n### Answer\n(B)", "C慢。\n【答案】B"],
        *["C ist zu langsam. Daher ist die richtige Antwort B.", "C is slow.\nanswer: b"],
        *["A is out. The answer is therefore B.", "C is slow.\nAnswer: The final answer is B"],
    ]
    wrong = [
        *["B acts too slowly.\nANSWER: C", "Answer: B\nFinal answer: C", "C.\nAnswer: B or C"],
        *["C.\nAnswer: not B", "C.\nAnswer: B?", "Answer: B\nActually, C.", "Answer: B, C"],
        *["Answer: C\nWrong answer: B", "Answer: C. Another possible answer is B."],
        *["Answer: C. If she were older, the answer is B.", "答案：C。错误答案：B"],
        *["Answer: A or answer: B", "\\boxed{A}\n\\boxed{B}", "C. I don't think the answer is B."],
        *["答案：C。如果发热，答案是B。", "Antwort: C\nAntwort B ist falsch."],
        *["Answer: C\nMany say: the answer is B.", "答案：C\n答案B：太慢"],
    ]
    assert misread({"choice": B}, right, wrong) == []
    assert finding({"choice": B}, wrong[0]).holds is False


def test_wrong_options_may_be_ruled_out_after_the_pick():
    right = [
        *["B, not C.", "Answer: B\nA and C are incorrect.", "B. C ist falsch, weil es dauert."],
        *["答案：B。A、C均错误。", "B\n\nWhy the other options are wrong:\n- A) slow\n- C) weak"],
        "B\nC) Cetirizine – wrong",
    ]
    wrong = [
        *["B, if not C.", "B. C is not wrong.", "B\nC is also correct.", "B. C is wrong?"],
        *["B\nOther options:\nC) fits too", "B\nWhy the others are wrong:\nA) slow\nNo, it is C."],
        *["A and C are wrong.", "B. No, B is wrong.", "B. Why not C?"],
    ]
    assert misread({"choice": B}, right, wrong) == []


def test_chinese_forms():
    right = [
        *["【答案】B", "【B】", "[答案]B", "答案B", "答案 B", "B是正确答案。", "选项B是正确的"],
        *["正确选项为B项", "本题应选（B）。", "最可能的诊断是B。", "B为最佳选项", "答：Ｂ"],
    ]
    wrong = [
        "【答案】C",
        "【答案】B或C",
        "B是正确的吗",
        "B是错误的",
        "可能是B",
        "【答案】BC",
        "排除B",
    ]
    assert misread({"choice": B}, right, wrong) == []


def test_options_give_each_letter_its_text():
    right = [
        *["B", "vitamin d.", "The answer is Vitamin D.", "B) Vitamin D", "Vitamin D (B)"],
        *["B Vitamin D", "B) Vitamin D\nA lack of iron would cause anaemia instead."],
    ]
    wrong = [
        *["B) Iron", "B. Zinc is lacking.", "B (Iodine)", "A) Vitamin D", "Iron", "B\nIron"],
        *["Vitamin D or Zinc", "Vitamin D and iron", "not Vitamin D", "Vitamin D3", "Iron (B)"],
    ]
    assert misread({"choice": B | {"options": TEXTS}}, right, wrong) == []
    spec = {"choice": {"correct": "E", "wrong": list("ABCD"), "options": TEXTS}}
    assert misread(spec, ["E) Saponin A or C", "Saponin A or C"], ["A or C"]) == []


@pytest.mark.parametrize(
    ("options", "right", "wrong"),
    [
        ({"A": "2.5 mg", "B": "5 mg"}, ["5mg", "B: 5 mg"], ["2.5 mg", "0.5 mg", "B) 2.5 mg"]),
        ({"A": "B", "B": "A"}, ["B", "B) A"], ["A", "A) B"]),
        ({"A": "维生素K", "B": "维生素 D"}, ["维生素D", "B、维生素D"], ["B、维生素K"]),
        ({"A": "Colitis", "B": "Crohn's disease."}, ["Crohn’s disease"], ["B: colitis"]),
        ({"A": "same", "B": "same"}, ["B) same"], ["same"]),
        ({"A": "True", "B": "False"}, ["B: False", "False"], ["B: True"]),
    ],
)
def test_unusual_option_texts(options, right, wrong):
    assert (
        misread({"choice": {"correct": "B", "wrong": "A", "options": options}}, right, wrong) == []
    )


def test_several_right_options():
    right = [
        *["A, C", "C and A", "AC", "CA", "ac", "a, c", "A、C", "A und C", "A/C", "A + C", "A C"],
        *["(A) and (C)", '["A", "C"]', "**A**, **C**", "A\nC", "- A) Iron\n- C) Iodine", "A;C"],
        *["【答案】AC", "答案：A和C。", "故选AC", "A and C are correct.", "Richtig sind A und C."],
        *["B is slow.\nAnswer: A, C", "A) Iron and C) Iodine", "A, C. B and D are wrong."],
        *["A: true\nB: false\nC: true", "A, C\nACE inhibitors do not help.", "\\boxed{AC}"],
        *["Correct: A, C\nIncorrect: B, D", "The answers are A and C.", "A、C均正确", "A,C"],
    ]
    wrong = [
        *["A", "C", "A, B, C", "ABC", "A-C", "A bis C", "A or C", "A, C or D", "AC or AD", "BD"],
        *["A, not C", "A and C are wrong.", "not A and C", "A, C?", "A, C, maybe B", "", "ACC"],
        *["A: true\nC: false", "A, C\nAnswer: A", "AC joint", "A和C都不对", "A\nB\nC", "a, b, c"],
        *["A) Iron\nC) Iodine - incorrect", "Vitamins A and C", "AC\nBD", "A, C. B fits too."],
    ]
    assert misread({"choices": AC}, right, wrong) == []
    assert [finding({"choices": AC}, text).holds for text in ("A", "ABC", "A or C")] == [
        *(False, False, None)
    ]
    with_texts = {"choices": AC | {"options": TEXTS}}
    right = ["Iodine and iron", "A) Iron, C) Iodine", "- Iron\n- Iodine"]
    assert misread(with_texts, right, ["Iron", "A) Iron, C) Zinc", "Iron, iodine, zinc"]) == []
    assert holds({"choices": {"correct": ["A", "B", "C"]}}, "A–C")


def test_an_endless_list_is_unclear():
    assert finding({"choice": B}, "B, " * 20_000).holds is None


@pytest.mark.parametrize(
    "spec", [{"choice": B | {"options": {"F": "x"}}}, {"choices": {"correct": "A", "wrong": "A"}}]
)
def test_options_that_contradict_each_other_are_refused(spec):
    with pytest.raises(CheckError, match="the option"):
        compile_checks([spec])


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Vitamin D", ["A) vitamin D deficiency", "A (correct)"], ["A) Vitamin K", "A - Copper"]),
        ("Adrenaline IM", ["A) Intramuscular adrenaline", "A: Adrenaline"], ["A) Adrenaline IV"]),
        ("Anaemia", ["A) Anemia", "A\nA lack of iron", "A. It fits."], ["A) No anaemia"]),
        ("Heart failure", ["A (HF)", "A) Heart failure, acute"], ["Answer: A. Renal failure"]),
    ],
)
def test_a_letter_with_a_text_that_is_no_option(text, right, wrong):
    spec = {"choice": {"correct": "A", "wrong": "B", "options": {"A": text, "B": "Gout"}}}
    assert misread(spec, right, wrong) == []
