extends: _base.yaml
system: {file: _reports_task.txt}
patients: {file: _reports.json}
categories: [Case Reports]
split: reports
contest: false
