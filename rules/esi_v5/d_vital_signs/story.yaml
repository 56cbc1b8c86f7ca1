# A net under the named rules. It comes last, so that it speaks only when steps A and B found nothing.
# docs/accuracy.md gives what these limits catch and cost.
thresholds:
  high_risk_story: {value: 0.75, source: Project default}
  worrying_story: {value: 0.3, source: Project default}

rules:
  - id: high-risk-story
    step: D
    title: The story sounds high risk
    when:
      all: [sounds_high_risk is stated, sounds_high_risk >= high_risk_story, not low_risk]
    then: {level: 2, review: true}
    because: No finding names a danger here, but the story reads very much like those of high-risk patients.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: worrying-story
    step: D
    title: The story sounds worrying
    when:
      all: [sounds_high_risk is stated, sounds_high_risk >= worrying_story, not low_risk]
    then: {review: true}
    because: No finding names a danger here, but the story reads somewhat like those of high-risk patients; look again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
