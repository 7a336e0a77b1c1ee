prompt_sha256: 097980b30ce4774dcb5a4da4a9642836cb517df2688157002b1d10382f9c3f18
context_sha256: none
language: en
guides: _ward.json
profile: http://example.org/WardStatement
facts:
  - {drug: L04AX03, dose: 15 mg, every: 1 wk}
