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
  # gRPC needs HTTP/2, and the page's WebSocket HTTP/1.1. The paths are the same, so the content type decides.
  rules:
    - matches:
        - headers: [{name: Content-Type, value: application/grpc}]
        - headers: [{name: Content-Type, value: application/grpc+proto}]
      # Without this header, a connection that begins with gRPC goes to the server that is quickest at it.
      filters: [{type: RequestHeaderModifier, requestHeaderModifier: {remove: [X-Forwarded-Proto]}}]
      backendRefs: [{name: gateway, port: 8081}]
      timeouts: {request: 0s} # A stream lasts as long as a game.
    - backendRefs: [{name: gateway, port: 8080}]
      timeouts: {request: 0s}
