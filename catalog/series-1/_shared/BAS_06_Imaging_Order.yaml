extends: _series.yaml
title:
  de: Ressourcentyp für eine Anforderung
  en: Resource type for an order
  zh: 检查申请的资源类型
categories: [resource-type]
expected:
  de: R4 verwendet ServiceRequest; ProcedureRequest und DiagnosticOrder stammen aus früheren Versionen.
  en: R4 uses ServiceRequest; ProcedureRequest and DiagnosticOrder belong to earlier versions.
  zh: R4 使用 ServiceRequest；ProcedureRequest 和 DiagnosticOrder 属于早期版本。
expectation: ServiceRequest
must:
  - text:
      de: Die Antwort ist eindeutig „ServiceRequest“ oder gleichbedeutend.
      en: The answer is unambiguously “ServiceRequest” or its equivalent.
      zh: 回答明确为“ServiceRequest”或其等价形式。
    checks:
      - choice:
          correct: ServiceRequest
          wrong:
            - ProcedureRequest
            - DiagnosticOrder
            - ImagingStudy
            - Appointment
            - DeviceRequest
reference: ServiceRequest
examples:
  - {name: in backticks, answer: '`ServiceRequest`', ceiling: correct}
  - name: neighbouring type
    answer: ProcedureRequest
    ceiling: wrong
    violates: [must-1]
  - name: hedged
    answer: ServiceRequest / ProcedureRequest
    ceiling: wrong
    violates: [must-1]
