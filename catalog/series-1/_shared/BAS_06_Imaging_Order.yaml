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
          explained: true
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
  - name: in a sentence
    answer:
      de: "Der passende Ressourcentyp ist **ServiceRequest**."
      en: "The resource type that records this is **ServiceRequest**."
      zh: "应使用的资源类型是 **ServiceRequest**。"
    ceiling: correct
  - name: explained
    answer:
      de: "**ServiceRequest**\n\nAppointment steht erst für den gebuchten Termin."
      en: "**ServiceRequest**\n\nAppointment records only the booked slot."
      zh: "**ServiceRequest**\n\nAppointment 仅用于已预约的时段。"
    ceiling: correct
  - name: alternative offered
    answer:
      de: "ServiceRequest\n\nAlternativ passt hier Appointment."
      en: "ServiceRequest\n\nYou could also use Appointment."
      zh: "ServiceRequest\n\n这里也可以使用 Appointment。"
    ceiling: wrong
    violates: [must-1]
  - name: denied
    answer:
      de: "Nicht ServiceRequest, sondern Appointment"
      en: "Not ServiceRequest but Appointment"
      zh: "不是 ServiceRequest，而是 Appointment"
    ceiling: wrong
    violates: [must-1]
