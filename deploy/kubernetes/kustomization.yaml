# The seven services. PostgreSQL and NATS run apart; docs/deploying.md says what to set.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: otys
labels:
  - pairs: {app.kubernetes.io/name: otys}
    includeSelectors: true
images:
  - {name: otys, newName: otys, newTag: latest}
resources:
  - namespace.yaml
  - network-policy.yaml
  - gateway.yaml
  - rules.yaml
  - lobby.yaml
  - scoring.yaml
  - bots.yaml
  - notify.yaml
  - practice.yaml
patches:
  - {path: every-service.yaml, target: {kind: Deployment}}
configMapGenerator:
  - name: otys
    literals:
      - OTYS_RULES_AT=rules:9000
      - OTYS_LOBBY_AT=lobby:9000
      - OTYS_SCORING_AT=scoring:9000
      - OTYS_BOTS_AT=bots:9000
      - OTYS_NOTIFY_AT=notify:9000
      - OTYS_PRACTICE_AT=practice:9000
      - OTYS_METRICS_LISTEN=:9100
      - OTYS_LOG_FORMAT=json
  # List your own edition files here, under files.
  - name: editions
