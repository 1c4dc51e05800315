version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
    - COMMENTS
  ignore_only:
    # A refusal's sentence says what it means, and what its arguments are.
    COMMENTS:
      - proto/otys/refusals
breaking:
  use:
    - FILE
