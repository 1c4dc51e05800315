version: v2
clean: true
plugins:
  - local: .tools/protoc-gen-go
    out: pkg/api
    opt: module=github.com/otys-online/otys/pkg/api
  - local: .tools/protoc-gen-go-grpc
    out: pkg/api
    opt: module=github.com/otys-online/otys/pkg/api
