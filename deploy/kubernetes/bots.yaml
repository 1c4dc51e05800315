apiVersion: apps/v1
kind: Deployment
metadata:
  name: bots
spec:
  minReadySeconds: 40 # An old pod stays until DNS, which caches for 30 seconds, names the new one.
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/component: bots}
  template:
    metadata:
      labels: {app.kubernetes.io/component: bots}
    spec:
      containers:
        - name: otys
          args: [serve, bots]
          env:
            - {name: OTYS_CLUSTER_LISTEN, value: ":9000"}
          ports:
            - {name: grpc, containerPort: 9000}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          resources:
            requests: {cpu: "1", memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: bots
spec:
  clusterIP: None # Its name lists every replica, and callers choose among them.
  publishNotReadyAddresses: true # Callers probe the replicas themselves, far sooner than DNS could tell them.
  selector: {app.kubernetes.io/component: bots}
  ports:
    - {name: grpc, port: 9000}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bots
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: bots}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bots
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: bots}
