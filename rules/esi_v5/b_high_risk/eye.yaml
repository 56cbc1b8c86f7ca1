# Level 2: threats to sight. A red or scratched eye alone goes on to step C.
rules:
  - id: vision-loss
    step: B
    title: Sudden loss of vision
    when: vision_loss
    then: {level: 2}
    because: Sudden loss of vision may become permanent without prompt treatment.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: eye-injury
    step: B
    title: Chemical splash or injury to the globe
    when:
      any: [eye_chemical_splash, eye_trauma]
    then: {level: 2}
    because: A chemical splash or an injury that may involve the globe threatens sight.
    source: ESI Handbook v5, Ch. 4; v4, Table 4-1, for splashes
    basis: v5

  - id: vision-change
    step: B
    title: Changed vision
    when:
      all: [vision_change, not low_risk]
    then: {level: 2}
    because: A new change in vision may be a threat to sight.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: eye-pain-with-headache-unwell
    step: B
    title: Eye pain with headache and a warning sign
    when:
      all: [eye_pain, headache, warning_sign]
    then: {level: 2}
    because: Eye pain with headache and a high-risk vital sign or visible distress may be acute glaucoma.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: eye-pain-marker
    step: B
    title: Eye pain that is severe or comes with headache
    when:
      all:
        - eye_pain
        - any: [headache, severe_pain]
    then: {warn: true}
    because: Eye pain that is severe or comes with headache can threaten sight; check vision and consider level 2.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: unbearable-eye-pain
    step: B
    title: Unbearable eye pain
    when:
      all: [eye_pain, any: [severe_pain_distress, pain >= unbearable_pain_score]]
    then: {level: 2}
    because: Unbearable eye pain can mean a threat to sight.
    source: ESI Handbook v5, Ch. 4; the score is a project default
    basis: v5

  - id: eye-emergency
    step: B
    title: Disease that threatens sight
    when: eye_emergency_signs
    then: {level: 2}
    because: There are signs of a disease that can blind the eye within hours.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
