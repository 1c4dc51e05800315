# For "promtool test rules".
rule_files: [../monitoring/alerts.yaml]
tests:
  - name: everything is down
    alert_rule_test:
      - eval_time: 5m
        alertname: OtysDown
        exp_alerts:
          - exp_labels: {severity: critical, name: gateway}
            exp_annotations: {summary: "No copy of gateway is ready, so nobody can play."}
          - exp_labels: {severity: critical, name: rules}
            exp_annotations: {summary: "No copy of rules is ready, so nobody can play."}
          - exp_labels: {severity: critical, name: lobby}
            exp_annotations: {summary: "No copy of lobby is ready, so nobody can play."}
  - name: one copy of rules is not ready, no lobby is, and the bots are gone
    input_series:
      - {series: 'otys_service_ready{name="gateway", instance="a"}', values: 1x10}
      - {series: 'otys_service_ready{name="rules", instance="b"}', values: 1x10}
      - {series: 'otys_service_ready{name="rules", instance="c"}', values: 0x10}
      - {series: 'otys_service_ready{name="lobby", instance="d"}', values: 0x10}
      - {series: 'otys_service_ready{name="scoring", instance="e"}', values: 1x10}
    alert_rule_test:
      - eval_time: 5m
        alertname: OtysDown
        exp_alerts:
          - exp_labels: {severity: critical, name: lobby}
            exp_annotations: {summary: "No copy of lobby is ready, so nobody can play."}
      - eval_time: 5m
        alertname: OtysPartlyDown
        exp_alerts:
          - exp_labels: {severity: warning, name: bots}
            exp_annotations: {summary: "No copy of bots is ready."}
