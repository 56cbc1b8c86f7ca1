# Level 2: mental status, stroke, headache and seizure.
rules:
  - id: new-mental-change
    step: B
    title: New confusion, lethargy or disorientation
    when:
      all: [altered_mentation, not baseline_mental_status]
    then: {level: 2}
    because: Mental status is altered, and the change is new or must be taken as new.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: reduced-coma-score
    step: B
    title: Reduced Glasgow Coma Scale
    when:
      all: [gcs < normal_gcs, not baseline_mental_status]
    then: {level: 2}
    because: A Glasgow Coma Scale of {gcs} is taken as a new change in mental status.
    source: Project default (Handbook v5, Ch. 4, gives no number)
    basis: default

  - id: unresponsive-at-baseline
    step: B
    title: Unresponsive, said to be usual
    when:
      all:
        - baseline_mental_status
        - any: [unresponsive, all: [gcs is stated, gcs <= coma_gcs]]
    then: {level: 2, review: true}
    because: The patient barely responds and a baseline is mentioned; confirm that nothing has changed.
    source: Project default (Handbook v5, Ch. 3, leaves this to the nurse)
    basis: default

  - id: altered-at-baseline
    step: B
    title: Altered mental status, said to be usual
    when:
      all:
        - baseline_mental_status
        - any: [altered_mentation, all: [gcs is stated, gcs < normal_gcs]]
    then: {review: true}
    because: The altered mental status is taken as the patient's baseline; confirm that nothing has changed.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: stroke
    step: B
    title: Signs of stroke
    when: stroke_symptoms
    then: {level: 2, alert: stroke}
    because: There are signs of stroke, and its treatment is time-critical.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: posterior-stroke
    step: B
    title: Dizzy and unsteady, with changed vision
    when:
      all: [dizziness, walking_difficulty, vision_change]
    then: {level: 2, alert: stroke}
    because: Dizziness with unsteady walking and changed vision may be a stroke at the back of the brain.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: thunderclap-headache
    step: B
    title: Thunderclap headache
    when: thunderclap_headache
    then: {level: 2}
    because: A sudden, severe headache may be bleeding around the brain.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: headache-with-red-flag
    step: B
    title: Headache with a red flag
    when:
      all:
        - headache
        - any: [neck_pain, neck_stiffness, febrile, vomiting, back_pain]
    then: {level: 2}
    because: Headache with fever, vomiting, or neck or back symptoms may be meningitis or bleeding around the brain.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: fever-with-stiff-neck
    step: B
    title: Fever with a stiff neck
    when:
      all: [neck_stiffness, febrile]
    then: {level: 2}
    because: Fever with a stiff neck may be meningitis.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: post-ictal
    step: B
    title: Post-ictal
    when: post_ictal
    then: {level: 2}
    because: The patient has not yet recovered from a seizure.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  # A known seizure disorder, or the age of febrile seizures, lets a patient who has recovered go on to step C.
  - id: unexplained-seizure
    step: B
    title: Seizure with no known disorder
    when:
      all:
        - seizure
        - not seizure_disorder
        - any: [age_years < febrile_seizure_from, age_years >= febrile_seizure_until]
        - not low_risk
    then: {level: 2}
    because: A seizure with no known seizure disorder may have a dangerous cause and may recur.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: seizure-with-risk
    step: B
    title: Seizure with a dangerous cause
    when:
      all:
        - seizure
        - any: [pregnant_or_postpartum, withdrawal, all: [head_injury, not seizure_disorder]]
    then: {level: 2}
    because: A seizure with pregnancy, a recent birth, withdrawal or a head injury is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: recovered-seizure
    step: B
    title: Recovered after a seizure
    when: seizure
    then: {warn: true}
    because: >-
      A seizure is not high risk if the patient is alert again and it was febrile or part of a known disorder;
      confirm both.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: cord-compression
    step: B
    title: Signs of spinal cord compression
    when: spinal_cord_signs
    then: {level: 2}
    because: Signs of spinal cord compression threaten lasting paralysis.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: raised-intracranial-pressure
    step: B
    title: Signs of raised pressure in the skull
    when: raised_intracranial_pressure_signs
    then: {level: 2}
    because: Pressure inside the skull may be rising.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: progressive-paralysis
    step: B
    title: Spreading paralysis
    when: progressive_paralysis
    then: {level: 2}
    because: Weakness that is spreading can reach the muscles of breathing.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
