# The page and gRPC on one host name. This needs the Gateway API, so kustomization.yaml leaves it out.
# Name your own Gateway under parentRefs.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: otys
  namespace: otys
spec:
  parentRefs:
    - {name: public, namespace: default}
  # A connection that begins with gRPC carries nothing else, so the rest goes by HTTP/1.1. The paths are the same, so the content type decides.
  rules:
    - matches:
        - headers: [{name: Content-Type, value: application/grpc}]
        - headers: [{name: Content-Type, value: application/grpc+proto}]
      backendRefs: [{name: gateway, port: 8081}]
      timeouts: {request: 0s} # A stream lasts as long as a game.
    - backendRefs: [{name: gateway, port: 8080}]
      timeouts: {request: 0s}
