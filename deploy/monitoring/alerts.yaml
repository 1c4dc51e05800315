groups:
  - name: otys
    rules:
      - alert: OtysDown
        expr: >-
          max by (name) (otys_service_ready{name=~"gateway|rules|lobby"}) == 0
          or absent(otys_service_ready{name="gateway"}) or absent(otys_service_ready{name="rules"}) or absent(otys_service_ready{name="lobby"})
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No copy of {{ $labels.name }} is ready, so nobody can play."}
      - alert: OtysPartlyDown
        expr: >-
          max by (name) (otys_service_ready{name=~"scoring|bots|notify|practice"}) == 0
          or absent(otys_service_ready{name="scoring"}) or absent(otys_service_ready{name="bots"})
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "No copy of {{ $labels.name }} is ready."}
      - alert: OtysSlowMoves
        expr: histogram_quantile(0.99, sum by (le) (rate(otys_call_duration_seconds_bucket{method="MatchService/Play"}[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One move in a hundred takes over half a second."}
      - alert: OtysFailingCalls
        expr: sum(rate(otys_call_duration_seconds_count{code=~"Internal|Unavailable"}[5m])) / sum(rate(otys_call_duration_seconds_count[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Over 2% of calls fail. Look at the log, the disk and the database."}
      - alert: OtysRefusingLoad
        expr: sum(rate(otys_call_duration_seconds_count{code="ResourceExhausted"}[5m])) / sum(rate(otys_call_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 5% of calls are shed or meet a limit."}
      - alert: OtysSlowStore
        expr: histogram_quantile(0.99, sum by (le) (rate(otys_store_duration_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Commits are slow, and every move waits for one."}
      - alert: OtysLateEvents
        expr: histogram_quantile(0.99, sum by (le) (rate(otys_event_lag_seconds_bucket[5m]))) > 5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Events reach NATS late."}
      - alert: OtysNoEvents
        expr: sum(rate(otys_moves_total[5m])) > 0 unless sum(rate(otys_event_lag_seconds_count[5m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Moves are stored but no event reaches NATS. Games go on, and the outbox grows."}
      - alert: OtysBotsBehind
        expr: sum(otys_bot_queue) > 100
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "House bots keep people waiting. Add bot workers."}
