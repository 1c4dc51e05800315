version: v2
clean: true
plugins:
  - local: .tools/protoc-gen-go
    out: pkg/api
    opt: module=github.com/otys-online/otys/pkg/api
  - local: .tools/protoc-gen-go-grpc
    out: pkg/api
    opt: module=github.com/otys-online/otys/pkg/api
  # Quicker encoders, for the messages that every move sends.
  - local: .tools/protoc-gen-go-vtproto
    out: pkg/api
    opt: [module=github.com/otys-online/otys/pkg/api, features=marshal+size]
    types: [otys.rules.v1]
