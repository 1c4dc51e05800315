# "make generate" runs this in this folder.
version: v2
plugins:
  - local: ../../../.tools/protoc-gen-go
    out: .
    opt: paths=source_relative
