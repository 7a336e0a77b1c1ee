prompt_sha256: 3c438957f183fde51f763f8f0dba5444391b9a399a3357df38a4d43d103343bf
context_sha256: 6b684cbd432ee7a7adce2588ef9e49354adf213bfe51f52962529f7cf97ecbe7
kind: qc
language: zh
system: 列出缺陷。
defects:
  - {rule_id: IC-ZS-01-V1, description: 主诉缺少持续时间, evidence: [发热]}
rules:
  - {id: IC-ZS-01-V1, field: chief_complaint, issue_type: INFO_COMPLETENESS, deduction: 1}
