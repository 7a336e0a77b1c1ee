"""Small admission notes and contest files."""

import json

from clinsuite.kinds.qc.rule_files import read_rules

RULES = {rule.id: rule for rule in read_rules()}
SOUND = {
    "主诉": "咳嗽、咳痰3天",
    "现病史": "患者3天前受凉后出现咳嗽，咳黄痰，无咯血。发病以来精神、睡眠可，二便正常。",
    "既往史": "否认手术、外伤及输血史，否认药物过敏史。",
    "辅助检查": "2024-03-02 本院胸部CT：右下肺斑片影。",
    "初步诊断": "['社区获得性肺炎']",
}


def note_text(**sections):
    return "\n".join(f"{heading}： {text}" for heading, text in (SOUND | sections).items())


def problem(rule, description="缺陷", **changes):
    """`rule` is an id without its -V1."""
    known = RULES[f"{rule}-V1"]
    named = {"field": known.field, "issue_type": known.issue_type, "rule_id": known.id}
    return {**named, "description": description, **changes}


def record(id, *problems, **more):
    return {"record_id": id, "problems": list(problems), **more}


def note(id, *problems, **sections):
    text = note_text(**{"个人史": f"编号{id}", **sections})
    return record(id, *problems, record_type="ADM_NOTE", emr_content=text)


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
    return path


def answer(*problems):
    return json.dumps({"problems": problems}, ensure_ascii=False)
