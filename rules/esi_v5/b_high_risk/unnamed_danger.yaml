# Dangers that no finding names. docs/accuracy.md gives what the two limits catch and cost.
thresholds:
  high_risk_story: {value: 0.9, source: Project default}
  worrying_story: {value: 0.35, source: Project default}

rules:
  - id: other-danger
    step: B
    title: Another threat to life, limb or organ
    when: other_danger
    then: {level: 2, review: true}
    because: The note describes what may be a time-critical threat, of a kind that no other rule names.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-risk-story
    step: B
    title: The story sounds high risk
    when:
      all: [sounds_high_risk is stated, sounds_high_risk >= high_risk_story]
    then: {level: 2, review: true}
    because: The story reads very much like those of high-risk patients.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: worrying-story
    step: B
    title: The story sounds worrying
    when:
      all: [sounds_high_risk is stated, sounds_high_risk >= worrying_story]
    then: {review: true}
    because: The story reads like those of high-risk patients, though no rule names a danger in it; look again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
