prompt_sha256: e2a18123d8d6196324907ea8b0f2f1bd8932ed4beb25259511567de70b353888
kind: cohort
language: zh
profile_id: 1
patients: '{"1": [{"text": "发热3天。", "timestamp": "2023-09-08T23:02", "topic": "主诉"}]}'
gold: [{patient: 1, evidence: 发热3天。}]
service_code: |
  def get_data_from_fhir_database(base_url):
      return None
