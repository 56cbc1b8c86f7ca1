# Level 1: consciousness, seizure and glucose.
rules:
  - id: unresponsive
    step: A
    title: Unresponsive
    when:
      all: [unresponsive, not baseline_mental_status]
    then: {level: 1}
    because: The patient is unresponsive, or responds only to pain.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: coma-score
    step: A
    title: Coma on the Glasgow scale
    when:
      all: [gcs <= coma_gcs, not baseline_mental_status]
    then: {level: 1}
    because: A Glasgow Coma Scale of {gcs} is taken as unresponsive.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: active-seizure
    step: A
    title: Seizure in progress
    when: active_seizure
    then: {level: 1}
    because: A seizure is in progress.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: flaccid-infant
    step: A
    title: Flaccid infant
    when: flaccid_infant
    then: {level: 1}
    because: A flaccid infant needs resuscitation now.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: hypoglycemia
    step: A
    title: Hypoglycemia with no reading
    when:
      all:
        - hypoglycemia
        - glucose_mg_dl is not stated
        - any: [not symptoms_resolved, new_mental_change]
    then: {level: 1}
    because: The patient is hypoglycemic, and no triage reading shows it to be mild.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: critical-glucose
    step: A
    title: Hypoglycemia, measured
    when:
      any:
        - glucose_mg_dl < critical_glucose
        - all: [glucose_mg_dl < low_glucose, any: [new_mental_change, not symptoms_resolved]]
    then: {level: 1}
    because: Blood glucose of {glucose_mg_dl} endangers the brain and needs treatment now.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default
