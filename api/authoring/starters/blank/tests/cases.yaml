# yaml-language-server: $$schema=../.schemas/tests.json
cases:
  - name: A fast pulse is a sign
    facts: {heart_rate: 121}
    expect: {result: act, alerts: [escalate], scores: {signs: 1}, fires: [any-sign], silent: [no-sign]}
  - name: A pulse at the limit is not
    facts: {heart_rate: 120}
    expect: {result: routine, fires: [no-sign], silent: [any-sign]}
  - name: An unknown pulse is never taken as normal
    expect: {result: none, missing: [heart_rate]}
