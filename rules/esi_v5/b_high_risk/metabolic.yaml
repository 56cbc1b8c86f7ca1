# Level 2: glucose, electrolytes, poisons and exposure.
rules:
  - id: ketoacidosis
    step: B
    title: Signs of ketoacidosis
    when: dka_signs
    then: {level: 2}
    because: There are signs of diabetic ketoacidosis.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: high-glucose
    step: B
    title: Markedly high glucose
    when:
      any:
        - glucose_mg_dl >= high_glucose
        - all: [glucose_mg_dl is not stated, earlier_glucose_mg_dl >= high_glucose]
    then: {level: 2}
    because: Blood glucose of {high_glucose} or more is marked hyperglycemia.
    source: Project default (Handbook v4, Table 4-1, gives no number)
    basis: default

  - id: low-glucose
    step: B
    title: Low glucose
    when: glucose_mg_dl < low_glucose
    then: {level: 2}
    because: Blood glucose of {glucose_mg_dl} is low and may fall further, although the symptoms have passed.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: reported-hypoglycemia
    step: B
    title: Hypoglycemia that may return
    when: hypoglycemia
    then: {level: 2}
    because: Hypoglycemia can deepen, or return after treatment.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: electrolyte-disturbance
    step: B
    title: Dangerous laboratory result
    when: electrolyte_disturbance
    then: {level: 2}
    because: A dangerous laboratory result needs prompt treatment, even without symptoms.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: dialysis
    step: B
    title: Missed dialysis, or weak on dialysis
    when:
      any:
        - missed_dialysis
        - all: [dialysis, weakness]
    then: {level: 2}
    because: A dialysis patient who is weak or has missed treatment may have a dangerous potassium level.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: toxic-ingestion
    step: B
    title: Toxic ingestion or overdose
    when: toxic_ingestion
    then: {level: 2}
    because: A poisoning or an overdose is high risk, even when the substance or dose is unknown.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: withdrawal-unwell
    step: B
    title: Withdrawal with a warning sign
    when:
      all: [withdrawal, warning_sign]
    then: {level: 2}
    because: Withdrawal with a high-risk vital sign or visible distress can progress to seizures or delirium.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: reported-hypothermia
    step: B
    title: Hypothermia with no reading
    when:
      all: [hypothermia, temperature_c is not stated]
    then: {level: 2}
    because: The patient is described as hypothermic, and no temperature shows it to be mild.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: adrenal-crisis
    step: B
    title: Signs of adrenal crisis
    when: adrenal_crisis_signs
    then: {level: 2}
    because: An adrenal crisis leads to shock unless steroids are given promptly.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: thyroid-emergency
    step: B
    title: Signs of a thyroid emergency
    when: thyroid_emergency_signs
    then: {level: 2}
    because: Thyroid storm and myxedema coma are time-critical.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: drug-toxicity
    step: B
    title: Toxicity from a prescribed drug
    when: drug_toxicity_signs
    then: {level: 2}
    because: There are signs of a dangerous reaction to a prescribed drug.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: severe-withdrawal
    step: B
    title: Severe withdrawal
    when: severe_withdrawal
    then: {level: 2}
    because: Severe withdrawal can progress to seizures or delirium.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-result
    step: B
    title: Critical result from elsewhere
    when: critical_result
    then: {level: 2}
    because: A test done elsewhere shows a condition that needs prompt treatment, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
