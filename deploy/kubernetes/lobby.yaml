apiVersion: apps/v1
kind: Deployment
metadata:
  name: lobby
spec:
  minReadySeconds: 40 # An old pod stays until DNS, which caches for 30 seconds, names the new one.
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/component: lobby}
  template:
    metadata:
      labels: {app.kubernetes.io/component: lobby}
    spec:
      containers:
        - name: otys
          args: [serve, lobby]
          env:
            - {name: OTYS_CLUSTER_LISTEN, value: ":9000"}
            - name: OTYS_DATABASE
              valueFrom: {secretKeyRef: {name: otys, key: database}}
            - name: OTYS_OPERATOR_TOKEN
              valueFrom: {secretKeyRef: {name: otys, key: operator-token}}
          ports:
            - {name: grpc, containerPort: 9000}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: scratch, mountPath: /data}
      volumes:
        - {name: scratch, emptyDir: {}} # It holds a backup while an operator downloads it.
---
apiVersion: v1
kind: Service
metadata:
  name: lobby
spec:
  clusterIP: None # Its name lists every replica, and callers choose among them.
  publishNotReadyAddresses: true # Callers probe the replicas themselves, far sooner than DNS could tell them.
  selector: {app.kubernetes.io/component: lobby}
  ports:
    - {name: grpc, port: 9000}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lobby
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lobby}
  minReplicas: 2
  maxReplicas: 3 # Raise max_connections in PostgreSQL before this.
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lobby
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: lobby}
