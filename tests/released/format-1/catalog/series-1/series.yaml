title: {de: Arznei, en: Drugs, zh: 药物}
criteria:
  names-it:
    text: {de: Nennt ASS., en: Names aspirin.}
    checks: [{contains: {text: aspirin, ignore_case: true}}]
