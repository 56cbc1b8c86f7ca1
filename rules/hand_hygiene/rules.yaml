rules:
  - id: sensor-fault
    step: A
    title: Sensor fault
    when: {any: [fault_before, fault_after]}
    then: {result: unknown}
    because: A sensor that should have seen this person was not working, or did not fit the unit file.
    source: Missing coverage is never a failure
    basis: audit
  - id: short-stay
    step: A
    title: Too short to be a visit
    when: short_stay
    then: {result: not_counted}
    because: The stay of {stay_s} was shorter than {shortest_visit}.
    source: Shortest visit, a local choice
    basis: default

  - id: use-before
    step: B
    title: Dispenser used before the crossing
    when: {all: [countable, used_before]}
    then: {result: compliant}
    because: The person used a dispenser {use_before_s} before this {direction}.
    source: Entry stands in for WHO moment 1, and exit for moments 4 and 5
    basis: audit
  - id: use-after
    step: B
    title: Dispenser used after the crossing
    when: {all: [countable, used_after]}
    then: {result: compliant}
    because: The person used a dispenser {use_after_s} after this {direction}.
    source: Entry stands in for WHO moment 1, and exit for moments 4 and 5
    basis: audit

  - id: possible-use
    step: C
    title: A use that cannot be confirmed
    when: {all: [no_use_seen, {any: [possibly_used_before, possibly_used_after]}]}
    then: {result: unknown}
    because: >-
      The person may have used a dispenser: it was out of view, the use was faint, or someone else was also within
      {match_distance} and {match_time} of it.
    source: Missing coverage is never a failure
    basis: audit
  - id: broken-track
    step: C
    title: Not followed for the whole window
    when: {all: [no_use_seen, not window_watched]}
    then: {result: unknown}
    because: The person was followed for only {watched_before_s} before this {direction} and {watched_after_s} after it.
    source: Missing coverage is never a failure
    basis: audit

  - id: no-use-on-entry
    step: D
    title: No use on entry
    when: {all: [direction == entry, surely_no_use]}
    then: {result: non_compliant}
    because: >-
      No dispenser use counts for this entry. Its windows reach {before_entry} before it and {after_entry} after it,
      unless another crossing ends them sooner.
    source: Entry stands in for WHO moment 1
    basis: audit
  - id: no-use-on-exit
    step: D
    title: No use on exit
    when: {all: [direction == exit, surely_no_use]}
    then: {result: non_compliant}
    because: >-
      No dispenser use counts for this exit. Its windows reach {before_exit} before it and {after_exit} after it,
      unless another crossing ends them sooner.
    source: Exit stands in for WHO moments 4 and 5
    basis: audit
