defaults: {direction: exit, stay_s: 200, watched_before_s: 300, watched_after_s: 300}
cases:
  - name: An exit with no use is non-compliant
    facts: {}
    expect: {result: non_compliant, fires: [no-use-on-exit], silent: [no-use-on-entry, short-stay]}
  - name: A stay of 5 s is a visit
    facts: {stay_s: 5}
    expect: {result: non_compliant}
  - name: A stay of 4.9 s is not, even with a use
    facts: {stay_s: 4.9, use_before_s: 3}
    expect: {result: not_counted, fires: [short-stay]}
  - name: A stay whose other end was not seen is a visit
    facts: {stay_s: unknown}
    expect: {result: non_compliant}

  - name: A use 30 s before counts
    facts: {use_before_s: 30}
    expect: {result: compliant, fires: [use-before], silent: [no-use-on-exit]}
  - name: A use 30.1 s before does not
    facts: {use_before_s: 30.1}
    expect: {result: non_compliant, silent: [use-before]}
  - name: A possible use 30 s before is no failure
    facts: {possible_use_before_s: 30}
    expect: {result: unknown, fires: [possible-use]}
  - name: A possible use 30.1 s before changes nothing
    facts: {possible_use_before_s: 30.1}
    expect: {result: non_compliant, silent: [possible-use]}
  - name: A sure use before outweighs a possible one and a short track
    facts: {use_before_s: 4, possible_use_before_s: 2, watched_before_s: 6}
    expect: {result: compliant}
  - name: A fault 30 s before makes even a use unknown
    facts: {fault_before_s: 30, use_before_s: 3}
    expect: {result: unknown, fires: [sensor-fault]}
  - name: A fault 30.1 s before changes nothing
    facts: {fault_before_s: 30.1}
    expect: {result: non_compliant, silent: [sensor-fault]}
  - name: A track of 30 s before is long enough
    facts: {watched_before_s: 30}
    expect: {result: non_compliant, silent: [broken-track]}
  - name: A track of 29.9 s before is not
    facts: {watched_before_s: 29.9}
    expect: {result: unknown, fires: [broken-track]}
  - name: A short track before is enough if it reaches the entrance
    facts: {watched_before_s: 6, watched_fully_before: yes}
    expect: {result: non_compliant}

  - name: A use 60 s after counts
    facts: {use_after_s: 60}
    expect: {result: compliant, fires: [use-after], silent: [no-use-on-exit]}
  - name: A use 60.1 s after does not
    facts: {use_after_s: 60.1}
    expect: {result: non_compliant, silent: [use-after]}
  - name: A possible use 60 s after is no failure
    facts: {possible_use_after_s: 60}
    expect: {result: unknown, fires: [possible-use]}
  - name: A possible use 60.1 s after changes nothing
    facts: {possible_use_after_s: 60.1}
    expect: {result: non_compliant, silent: [possible-use]}
  - name: A sure use after outweighs a possible one and a short track
    facts: {use_after_s: 4, possible_use_after_s: 2, watched_after_s: 6}
    expect: {result: compliant}
  - name: A fault 60 s after makes even a use unknown
    facts: {fault_after_s: 60, use_after_s: 3}
    expect: {result: unknown, fires: [sensor-fault]}
  - name: A fault 60.1 s after changes nothing
    facts: {fault_after_s: 60.1}
    expect: {result: non_compliant, silent: [sensor-fault]}
  - name: A track of 60 s after is long enough
    facts: {watched_after_s: 60}
    expect: {result: non_compliant, silent: [broken-track]}
  - name: A track of 59.9 s after is not
    facts: {watched_after_s: 59.9}
    expect: {result: unknown, fires: [broken-track]}
  - name: A short track after is enough if it reaches the entrance
    facts: {watched_after_s: 6, watched_fully_after: yes}
    expect: {result: non_compliant}
  - name: One use covers two rooms that are visited in a row
    facts: {use_after_s: 9, other_room_s: 12}
    expect: {result: compliant}
  - name: It does not when they are 120 s apart
    facts: {use_after_s: 60, other_room_s: 120}
    expect: {result: non_compliant}
  - name: A use spent on another room is not counted, however soon
    facts: {use_after_s: 20, other_room_s: 120}
    expect: {result: non_compliant}
