apiVersion: apps/v1
kind: Deployment
metadata:
  name: scoring
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: scoring}
  template:
    metadata:
      labels: {app.kubernetes.io/component: scoring}
    spec:
      containers:
        - name: otys
          args: [serve, scoring]
          env:
            - {name: OTYS_CLUSTER_LISTEN, value: ":9000"}
            - name: OTYS_DATABASE
              valueFrom: {secretKeyRef: {name: otys, key: database}}
          ports:
            - {name: grpc, containerPort: 9000}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: scoring
spec:
  clusterIP: None # Its name lists every replica, and callers choose among them.
  selector: {app.kubernetes.io/component: scoring}
  ports:
    - {name: grpc, port: 9000}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: scoring
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: scoring}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scoring
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: scoring}
