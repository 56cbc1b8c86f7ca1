# Each step's outcome is final, so a rule applies only if none in an earlier step did.
rules:
  - id: sensor-fault
    step: A
    title: Sensor fault
    when: fault_in_window
    then: {result: unknown}
    because: A sensor that should have seen this person was not working, or did not fit the unit file.
    source: Missing coverage is never a failure
    basis: audit
  - id: short-stay
    step: A
    title: Too short to be a visit
    when: stay_s < shortest_visit
    then: {result: not_counted}
    because: The stay of {stay_s} was shorter than {shortest_visit}.
    source: Shortest visit, a local choice
    basis: default

  - id: use-before
    step: B
    title: Dispenser used before the crossing
    when: {all: [used_before, not use_before_shared]}
    then: {result: compliant}
    because: The person used a dispenser {use_before_s} before this {direction}.
    source: Entry stands in for WHO moment 1, and exit for moments 4 and 5
    basis: audit
  - id: use-after
    step: B
    title: Dispenser used after the crossing
    when: {all: [used_after, not use_after_shared]}
    then: {result: compliant}
    because: The person used a dispenser {use_after_s} after this {direction}.
    source: Entry stands in for WHO moment 1, and exit for moments 4 and 5
    basis: audit
  # Disable this rule to ask for one use on leaving a room and another on entering the next.
  - id: shared-use
    step: B
    title: One use between two rooms
    when:
      any:
        - all: [used_before, use_before_shared]
        - all: [used_after, use_after_shared]
    then: {result: compliant}
    because: One use covers leaving one room and entering the next.
    source: Going straight from room to room, a local choice
    basis: default

  - id: possible-use
    step: C
    title: A use that cannot be confirmed
    when: possible_use_in_window
    then: {result: unknown}
    because: The person may have used a dispenser that was out of view, or at the same time as someone else.
    source: Missing coverage is never a failure
    basis: audit
  - id: broken-track
    step: C
    title: Not followed for the whole window
    when: {any: [not window_before_watched, not window_after_watched]}
    then: {result: unknown}
    because: The person was followed for only {watched_before_s} before this {direction} and {watched_after_s} after it.
    source: Missing coverage is never a failure
    basis: audit

  - id: no-use-on-entry
    step: D
    title: No use on entry
    when: {all: [direction == entry, window_before_watched, window_after_watched]}
    then: {result: non_compliant}
    because: No dispenser use counts for this entry, from {before_entry} before it to {after_entry} after it.
    source: Entry stands in for WHO moment 1
    basis: audit
  - id: no-use-on-exit
    step: D
    title: No use on exit
    when: {all: [direction == exit, window_before_watched, window_after_watched]}
    then: {result: non_compliant}
    because: No dispenser use counts for this exit, from {before_exit} before it to {after_exit} after it.
    source: Exit stands in for WHO moments 4 and 5
    basis: audit
