PRAGMA journal_mode = wal;
PRAGMA application_id = 1129072974;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE contestants (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL,
        settings TEXT NOT NULL,
        last_use INTEGER NOT NULL,
        UNIQUE (name, key)
    );
INSERT INTO "contestants" VALUES(1,'scripted','0f39ff56b373a719e0c2f8baca8488277fb747f3a6591b8a0e90e9a71776923a','{"billion_parameters": null, "endpoint": "http://127.0.0.1:39253/v1", "model": "openai/m", "sampling": {"temperature": 0.5}, "track": "A"}',1);
CREATE TABLE exams (
        key TEXT PRIMARY KEY,
        result TEXT NOT NULL
    );
CREATE TABLE grades (
        key TEXT PRIMARY KEY,
        rubric_hash TEXT NOT NULL,
        status TEXT NOT NULL,
        grade TEXT NOT NULL
    );
INSERT INTO "grades" VALUES('a87354783c81842364423c67c2343dd0855ce9ccc7830b5a8d46565cb769bd79','adebf40d7ef410798bd6a3be106e62dfc407ed2ecd6665b4ef23c49d27670e3a','graded','{"status":"graded","score":1.0,"counts":{"notes":1.0,"tp":1.0,"fp":0.0,"fn":0.0,"rouge_l_sum":0.6666666666666666,"compliance_tp":0.0,"compliance_fp":0.0,"compliance_fn":0.0,"all_deducted_tp":0.0,"all_deducted_fp":0.0,"all_deducted_fn":0.0,"unreadable":0.0},"details":{"unreadable":false,"found":[{"field":"chief_complaint","issue_type":"INFO_COMPLETENESS","rule_id":"IC-ZS-01-V1","description":"缺少时间","rouge_l":0.6666666666666666}],"missed":[],"invented":[],"true_points":99.0,"matched_points":99.0,"predicted_points":99.0}}');
INSERT INTO "grades" VALUES('6384d0ecb8a86d687674fa171abbf1818eeae971c8a53ae2d3ab8c441ca00a81','adebf40d7ef410798bd6a3be106e62dfc407ed2ecd6665b4ef23c49d27670e3a','graded','{"status":"graded","score":1.0,"counts":{"notes":1.0,"tp":1.0,"fp":0.0,"fn":0.0,"rouge_l_sum":0.6666666666666666,"compliance_tp":0.0,"compliance_fp":0.0,"compliance_fn":0.0,"all_deducted_tp":0.0,"all_deducted_fp":0.0,"all_deducted_fn":0.0,"unreadable":0.0},"details":{"unreadable":false,"found":[{"field":"chief_complaint","issue_type":"INFO_COMPLETENESS","rule_id":"IC-ZS-01-V1","description":"缺少时间","rouge_l":0.6666666666666666}],"missed":[],"invented":[],"true_points":99.0,"matched_points":99.0,"predicted_points":99.0}}');
INSERT INTO "grades" VALUES('a09aaa3a8169777293ba3eb8fd960627d4efc4768386266d396675803d2dbfcd:8b4a30d3da261e233714f2fc','984dc61bfa8d0af9b715e7009efa7ec485e613a53035a467f70c32f879b331f0','graded','{"status":"graded","score":0.8,"counts":{"runs":1.0,"score":0.8,"exact":0.0},"label":"mostly_correct","ceiling":"correct","criteria":{"must-1":{"applies":true,"evidence":[{"key":"text.contains","args":{"text":"aspirin"}}],"by":"validator"},"must-2":{"applies":true,"by":"judge","reason":"in order"},"fail-1":{"applies":false,"evidence":[{"key":"text.no_match","args":{"pattern":"[Hh]eparin"}}],"by":"validator"}},"votes":[{"judge":{"name":"openai/j","key":"322776257427f39f4d27873f7df5d42056b50861ad2f59372fa47c9da02085a7"},"label":"mostly_correct","reason":"in order","criteria":{"must-2":{"applies":true,"by":"judge","reason":"in order"}},"usage":{"calls":1,"input_tokens":100,"output_tokens":50,"seconds":0.01724947099955898,"cost":null}}],"reason":"in order"}');
INSERT INTO "grades" VALUES('4f3b1af6f0f6cf23734873f6c875ab90bf94f6248d00867946526004ee05e5cb:8b4a30d3da261e233714f2fc','984dc61bfa8d0af9b715e7009efa7ec485e613a53035a467f70c32f879b331f0','graded','{"status":"graded","score":0.8,"counts":{"runs":1.0,"score":0.8,"exact":0.0},"label":"mostly_correct","ceiling":"correct","criteria":{"must-1":{"applies":true,"evidence":[{"key":"text.contains","args":{"text":"aspirin"}}],"by":"validator"},"must-2":{"applies":true,"by":"judge","reason":"in order"},"fail-1":{"applies":false,"evidence":[{"key":"text.no_match","args":{"pattern":"[Hh]eparin"}}],"by":"validator"}},"votes":[{"judge":{"name":"openai/j","key":"322776257427f39f4d27873f7df5d42056b50861ad2f59372fa47c9da02085a7"},"label":"mostly_correct","reason":"in order","criteria":{"must-2":{"applies":true,"by":"judge","reason":"in order"}},"usage":{"calls":1,"input_tokens":100,"output_tokens":50,"seconds":0.018331686000237823,"cost":null}}],"reason":"in order"}');
INSERT INTO "grades" VALUES('68ca195ac7f43a3346d70cf8fb95e3b55e07468ed3ab1a64697098610c09ef34','2d16f3ed105fc68000cc51282dcae5addce7d6e0174ac818a6de1efce6e32d6d','graded','{"status":"graded","score":0.0,"counts":{"criteria":1.0,"score":0.0,"ran":0.0,"queried":0.0,"precision":0.0,"recall":0.0,"f1":0.0,"both_empty":0.0},"reason":"Generating failed: The module missing_module is missing. The standard library and requests are available.","details":{"failed_step":"generate","cause":{"key":"cohort.missing_import","args":{"name":"missing_module","mib":"1024"},"line":null,"path":""},"patient":"","traceback":"Traceback (most recent call last):\n  File \"generator.py\", line 1, in <module>\n    import missing_module\nModuleNotFoundError: No module named ''missing_module''\n","output":"","query_output":"","resources":0,"gold":["1"],"found":[],"missed":["1"],"wrongly_found":[],"near_misses":[],"warnings":[],"invalid_fhir":[],"model_calls":0,"model_tokens":0}}');
INSERT INTO "grades" VALUES('37beeb939850fd7cd0e0ca8e1649d9f44137b5d832292ed4bffbb5c667fdfef9','2d16f3ed105fc68000cc51282dcae5addce7d6e0174ac818a6de1efce6e32d6d','graded','{"status":"graded","score":0.0,"counts":{"criteria":1.0,"score":0.0,"ran":0.0,"queried":0.0,"precision":0.0,"recall":0.0,"f1":0.0,"both_empty":0.0},"reason":"Generating failed: The module missing_module is missing. The standard library and requests are available.","details":{"failed_step":"generate","cause":{"key":"cohort.missing_import","args":{"name":"missing_module","mib":"1024"},"line":null,"path":""},"patient":"","traceback":"Traceback (most recent call last):\n  File \"generator.py\", line 1, in <module>\n    import missing_module\nModuleNotFoundError: No module named ''missing_module''\n","output":"","query_output":"","resources":0,"gold":["1"],"found":[],"missed":["1"],"wrongly_found":[],"near_misses":[],"warnings":[],"invalid_fhir":[],"model_calls":0,"model_tokens":0}}');
CREATE TABLE overrides (
        case_id TEXT NOT NULL,
        answer_key TEXT NOT NULL REFERENCES replies,
        label TEXT NOT NULL,
        reason TEXT NOT NULL,
        author TEXT NOT NULL,
        PRIMARY KEY (case_id, answer_key)
    ) WITHOUT ROWID;
INSERT INTO "overrides" VALUES('Drug_en','dd8b3632f16e11564721857288b1c112284fd9023041c4e26c2931a3f45b401a','partial','No frequency','');
CREATE TABLE replies (
        key TEXT PRIMARY KEY,
        text TEXT NOT NULL,
        reasoning TEXT NOT NULL,
        truncated INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        input_tokens INTEGER,
        output_tokens INTEGER,
        seconds REAL NOT NULL,
        cost REAL,
        received_at TEXT NOT NULL,
        version TEXT NOT NULL
    );
INSERT INTO "replies" VALUES('dd8b3632f16e11564721857288b1c112284fd9023041c4e26c2931a3f45b401a','Aspirin 100 mg','note',0,1,100,50,3.99579999975685495883e-03,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('4a10edfec22bf6f5f97a7a5155e8a1c5d209d47c192039111e5e590120d9aa02','import missing_module','',0,1,100,50,4.50959199952194467186e-03,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('ea3f2f7ce2e8501ba6a2f15e9e7ea9c26b540895dcc484447e8d77e938b39536','{"problems": [{"field": "chief_complaint", "issue_type": "INFO_COMPLETENESS", "rule_id": "IC-ZS-01-V1", "description": "缺少时间"}]}','',0,1,100,50,1.42351679996863822452e-02,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('55f97f3e288e41efef051d2e5eee7ad510a5a340418b36c1f1aec1539158b431','Aspirin 100 mg','note',0,1,100,50,3.99993479995828238315e-02,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('79e807ffe0347a21f307b8d7cc6c9bc94eb669a55448fda0819535929af3698b','import missing_module','',0,1,100,50,0.0401826200004507,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('f7fafd1c2888a098a3a51e3587718080640749e2a94b632d45e03d7e23bd104d','{"problems": [{"field": "chief_complaint", "issue_type": "INFO_COMPLETENESS", "rule_id": "IC-ZS-01-V1", "description": "缺少时间"}]}','',0,1,100,50,5.87178979994860128499e-02,1.99999999999999982479e-04,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('a7796d31e92c2a5e683357dd1dc4b817d453751ff8a080b33806b907965c4750','{"criteria": [{"id": "must-2", "reason": "in order", "applies": true}], "reason": "in order", "label": "mostly_correct"}','',0,1,100,50,1.7249470999558980111e-02,NULL,'2026-12-25T20:58:00+00:00','0.1.0');
INSERT INTO "replies" VALUES('5dc52d5d84dc18a2ad4ce92e0a2e4b31283a442306ff050956d6853e6246ee83','{"criteria": [{"id": "must-2", "reason": "in order", "applies": true}], "reason": "in order", "label": "mostly_correct"}','',0,1,100,50,1.83316860002378234639e-02,NULL,'2026-12-25T20:58:00+00:00','0.1.0');
CREATE TABLE runs (
        case_id TEXT NOT NULL,
        request_hash TEXT NOT NULL,
        contestant INTEGER NOT NULL REFERENCES contestants,
        repeat INTEGER NOT NULL,
        answer_key TEXT REFERENCES replies,
        error TEXT NOT NULL DEFAULT '',
        grade_key TEXT REFERENCES grades,
        PRIMARY KEY (case_id, request_hash, contestant, repeat)
    ) WITHOUT ROWID;
INSERT INTO "runs" VALUES('Anyone','d77ac7ac445c28e5972dc66ff87284eb6d78ef3e0ca925506d74739efbcfd8f6',1,1,'4a10edfec22bf6f5f97a7a5155e8a1c5d209d47c192039111e5e590120d9aa02','','68ca195ac7f43a3346d70cf8fb95e3b55e07468ed3ab1a64697098610c09ef34');
INSERT INTO "runs" VALUES('Anyone','d77ac7ac445c28e5972dc66ff87284eb6d78ef3e0ca925506d74739efbcfd8f6',1,2,'79e807ffe0347a21f307b8d7cc6c9bc94eb669a55448fda0819535929af3698b','','37beeb939850fd7cd0e0ca8e1649d9f44137b5d832292ed4bffbb5c667fdfef9');
INSERT INTO "runs" VALUES('Drug_en','a5b3c55466f4fd5f81fab2a6bc424de41ae931361195567d081d8245dbaacac6',1,1,'dd8b3632f16e11564721857288b1c112284fd9023041c4e26c2931a3f45b401a','','a09aaa3a8169777293ba3eb8fd960627d4efc4768386266d396675803d2dbfcd:8b4a30d3da261e233714f2fc');
INSERT INTO "runs" VALUES('Drug_en','a5b3c55466f4fd5f81fab2a6bc424de41ae931361195567d081d8245dbaacac6',1,2,'55f97f3e288e41efef051d2e5eee7ad510a5a340418b36c1f1aec1539158b431','','4f3b1af6f0f6cf23734873f6c875ab90bf94f6248d00867946526004ee05e5cb:8b4a30d3da261e233714f2fc');
INSERT INTO "runs" VALUES('Note','b6a375016109f662362a21d8aaf875943f4d72521ec3b23868defcd662ac6ee4',1,1,'ea3f2f7ce2e8501ba6a2f15e9e7ea9c26b540895dcc484447e8d77e938b39536','','a87354783c81842364423c67c2343dd0855ce9ccc7830b5a8d46565cb769bd79');
INSERT INTO "runs" VALUES('Note','b6a375016109f662362a21d8aaf875943f4d72521ec3b23868defcd662ac6ee4',1,2,'f7fafd1c2888a098a3a51e3587718080640749e2a94b632d45e03d7e23bd104d','','6384d0ecb8a86d687674fa171abbf1818eeae971c8a53ae2d3ab8c441ca00a81');
COMMIT;
