properties:
  - id: fault-is-unknown
    says: A sensor fault within a window always makes the crossing unknown
    whenever: {any: [fault_before, fault_after]}
    always: {result: unknown}
  - id: doubt-is-no-failure
    says: A crossing with a use, or a possible use, within a window is never non-compliant
    whenever: {any: [used_before, used_after, possibly_used_before, possibly_used_after]}
    always: {result: [compliant, unknown, not_counted, none]}
  - id: failure-needs-a-watched-window
    says: A crossing is never non-compliant unless both windows were watched throughout
    unless: window_watched
    always: {result: [compliant, unknown, not_counted, none]}
