title:
  de: Code für die Kohortensuche
  en: Cohort code generation
  zh: 队列筛选代码生成
description:
  de: >-
    Das Modell schreibt zu einem Ein- oder Ausschlusskriterium ein Programm, das chinesische
    Krankenakten in FHIR umwandelt. Das Programm läuft in einer Sandbox. Bewertet wird mit F1, ob
    die FHIR-Abfrage danach die richtigen Patienten findet. Kriterien und Patienten sind synthetisch.
  en: >-
    For a trial eligibility criterion, the model writes a program that turns Chinese patient
    records into FHIR. The program runs in a sandbox, and the patients that the criterion's FHIR
    query then finds are scored by F1. Criteria and patients are synthetic.
  zh: 模型针对一条临床试验筛选标准编写程序，把中文病历转换为 FHIR 资源。程序在沙盒中运行，再以 F1 评价该标准的 FHIR 查询是否找到了正确的患者。筛选标准和患者均为合成数据。
