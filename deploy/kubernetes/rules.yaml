apiVersion: apps/v1
kind: Deployment
metadata:
  name: rules
spec:
  minReadySeconds: 40 # An old pod stays until DNS, which caches for 30 seconds, names the new one.
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0} # Each pod takes connections to PostgreSQL.
  selector:
    matchLabels: {app.kubernetes.io/component: rules}
  template:
    metadata:
      labels: {app.kubernetes.io/component: rules}
    spec:
      containers:
        - name: otys
          args: [serve, rules]
          env:
            - {name: OTYS_CLUSTER_LISTEN, value: ":9000"}
            - name: OTYS_DATABASE
              valueFrom: {secretKeyRef: {name: otys, key: database}}
          ports:
            - {name: grpc, containerPort: 9000}
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: editions, mountPath: /data/editions, readOnly: true}
      volumes:
        - {name: editions, configMap: {name: editions}}
---
apiVersion: v1
kind: Service
metadata:
  name: rules
spec:
  clusterIP: None # Its name lists every replica, and callers choose among them.
  publishNotReadyAddresses: true # Callers probe the replicas themselves, far sooner than DNS could tell them.
  selector: {app.kubernetes.io/component: rules}
  ports:
    - {name: grpc, port: 9000}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rules
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: rules}
  minReplicas: 2
  maxReplicas: 6 # Raise max_connections in PostgreSQL before this.
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rules
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: rules}
