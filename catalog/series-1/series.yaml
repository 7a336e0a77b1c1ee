title: {de: Grundlagen, en: Basics, zh: 基础}
description:
  de: 'Kurze Fragen mit genau einer richtigen Antwort: Fakten aus einer Ressource, Wahl des Ressourcentyps, Such-URLs,
    Fehlersuche, Einheiten und Zeitangaben, Verneinung. Jeder Fall liegt auf Deutsch, Englisch und Chinesisch vor
    und wird ohne Judge bewertet. Verlangt ist die bloße Antwort; eine Erläuterung schadet nicht, solange das Ergebnis eindeutig bleibt.'
  en: 'Short questions with one right answer: facts from a resource, choosing the resource type, search URLs, finding
    faults, units and dates, negation. Each case exists in German, English and Chinese and is graded without a judge.
    The bare answer is asked for; an explanation does no harm while the result stays clear.'
  zh: 只有一个正确答案的简短问题：从资源中提取事实、选择资源类型、查询 URL、查找错误、单位与日期、否定表述。每个用例均有德文、英文和中文版本，无需评审模型即可评分。题目要求只给出答案，只要结论明确，附加解释不影响得分。
