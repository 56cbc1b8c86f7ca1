# yaml-language-server: $$schema=.schemas/rules.json
derived:
  fast_pulse: {label: Fast pulse, when: heart_rate > 120}

counts:
  signs: {label: Signs, shown: yes, of: {fast_pulse: 1, staff_worried: 1}}

alerts:
  escalate: Escalate

rules:
  - id: any-sign
    step: A
    title: One sign or more
    when: signs >= 1
    then: {result: act, alert: escalate}
    because: 'Signs found: {signs}.'
    source: An example, to be replaced
    basis: local

  - id: no-sign
    step: A
    title: No sign
    when: signs == 0
    then: {result: routine}
    because: No sign was found.
    source: An example, to be replaced
    basis: local
