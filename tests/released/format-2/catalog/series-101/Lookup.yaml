prompt_sha256: ff52715a058e2c44fa55a75a6acf1b43832d0cf8e00677256ac8abbe18c525cf
context_sha256: 1930fc15028ec1ff9336894031fdf17b0a444af4e46e4c1d126cb143e9771a66
language: en
tools:
  - name: lab
    parameters: {properties: {test: {type: string}}}
    results:
      - {arguments: {test: potassium}, result: 5.9 mmol/l}
must:
  - text: The model looks the value up.
    checks: [{tool.called: lab}]
