# Level 2: a danger that no finding names.
rules:
  - id: other-danger
    step: B
    title: Another threat to life, limb or organ
    when: other_danger
    then: {level: 2, review: true}
    because: The note describes what may be a time-critical threat, of a kind that no other rule names.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
