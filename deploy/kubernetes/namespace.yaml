apiVersion: v1
kind: Namespace
metadata:
  name: otys
  labels:
    pod-security.kubernetes.io/enforce: restricted
