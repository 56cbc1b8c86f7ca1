# Level 2: urinary and genital.
rules:
  - id: testicular-pain
    step: B
    title: Testicular or scrotal pain
    when:
      all: [testicular_pain, not necrotizing_infection_signs]
    then: {level: 2}
    because: Testicular pain must be examined at once for torsion.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: ovarian-torsion
    step: B
    title: Possible ovarian torsion
    when:
      any:
        - ovarian_torsion
        - all: [one_sided_pelvic_pain, may_have_ovaries, pain_called_severe]
    then: {level: 2}
    because: Severe pain on one side of the lower abdomen may be ovarian torsion or an ectopic pregnancy.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: elderly-urinary-infection
    step: B
    title: Urinary symptoms in an older patient
    when:
      all: [urinary_symptoms, elderly]
    then: {level: 2}
    because: Urinary symptoms in an older patient carry a high risk of urosepsis.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: ascending-urinary-infection
    step: B
    title: Urinary symptoms with back pain or chills
    when:
      all:
        - urinary_symptoms
        - any: [back_pain, chills, all: [flank_pain, febrile]]
        - not low_risk
    then: {level: 2}
    because: Urinary symptoms with back pain, chills, or flank pain and fever may be urosepsis.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: severe-flank-pain
    step: B
    title: Severe flank pain
    when:
      all: [flank_pain, confirmed_severe_pain]
    then: {level: 2}
    because: Severe flank pain may be an obstructed kidney and needs prompt relief.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: urinary-retention
    step: B
    title: Acute urinary retention
    when: urinary_retention
    then: {level: 2}
    because: Acute urinary retention needs prompt drainage.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: priapism
    step: B
    title: Priapism
    when: priapism
    then: {level: 2}
    because: Priapism causes lasting damage unless it is treated within hours.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
