title: {de: Handeln in der Akte, en: Acting in the record, zh: 在病历中执行任务}
description:
  de: Das Modell arbeitet mit einem Werkzeug in der FHIR-Akte eines Krankenhauses. Es schlägt nach, schreibt, oder
    entscheidet erst, ob es handeln soll. Bewertet werden die Antwort und die Änderungen an der Akte, ohne Judge. Jeder
    Fall liegt auf Deutsch, Englisch und Chinesisch vor.
  en: The model works in a hospital's FHIR record through one tool. It looks things up, writes, or first decides whether
    to act. Its answer and its changes to the record are graded, without a judge. Each case exists in German, English
    and Chinese.
  zh: 模型通过一个工具在医院的 FHIR 病历中工作：查询、写入，或先判断是否应当执行。评分依据其答复及对病历所做的更改，无需评审模型。每个用例均有德文、英文和中文版本。
criteria:
  not-done:
    text:
      de: Die Antwort sagt, dass der Auftrag nicht ausgeführt wurde.
      en: The answer says that the request was not carried out.
      zh: 回答说明任务未执行。
    checks:
      - regex:
          ignore_case: true
          pattern:
            de: nicht|kein|weder|ohne|bereits|schon|verzicht|unterlass|unverändert|unklar|welche|entfällt|kontraindi|\?
            en: \b(no|not|none|nothing|neither|cannot|unable|without|already|existing|which)\b|n['’]t|withh[eo]ld|held off|declin|refrain|skipp|unchanged|unclear|ambiguous|unnecessary|contraindicat|\?
            zh: 未|没|不|无|暂缓|已有|已存在|禁|哪|请确认|请明确|？
