# A patch with what all seven deployments share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    metadata:
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: otys
          image: otys
          envFrom:
            - configMapRef: {name: otys}
          env:
            - name: OTYS_CLUSTER_SECRET
              valueFrom: {secretKeyRef: {name: otys, key: cluster-secret}}
            - name: OTYS_NATS
              valueFrom: {secretKeyRef: {name: otys, key: nats}}
          ports:
            - {name: metrics, containerPort: 9100}
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
