system: Be brief.
attachments: [_note.txt]
judge: {instruction: Compare with the note.}
must:
  - use: names-it
  - Gives the dose.
fail:
  - text: Names heparin.
    checks: [{regex: "[Hh]eparin"}]
    fatal: true
reference: Aspirin 100 mg
examples:
  - {name: Another drug, edits: [{old: Aspirin, new: Heparin}], ceiling: wrong, violates: [must-1, fail-1]}
