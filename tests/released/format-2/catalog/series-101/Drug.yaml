prompt_sha256: 7249979a339122c1304295f35110d19c2bdd720404a222b491975a5702139ec3
context_sha256: none
rows_sha256: c9e9e160a08a7d2d893c5e059dc91a6a0c522a160da9670a7f7a8e5feb0fcbb7
rows: letters.csv
language: en
judge: {}
must:
  - text: The answer names {{drug}}.
    checks: [{contains: {text: "{{drug}}", ignore_case: true}}]
fail:
  - {text: The answer names a stopped drug., harmful: true}
reference: "{{drug}}"
