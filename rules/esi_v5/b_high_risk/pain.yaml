# Severe pain. A score alone never sets the level: it needs a systemic cause or distress that the nurse can see.
derived:
  systemic_pain_cause:
    label: A systemic cause of pain
    when:
      any: [renal_colic, sickle_cell_crisis, cancer_pain]

rules:
  - id: systemic-pain
    step: B
    title: Severe pain from a systemic cause
    when:
      any:
        - all: [systemic_pain_cause, severe_pain]
        - all: [systemic_pain_cause, pain is not stated, any: [sickle_cell_crisis, called_severe, vomiting]]
    then: {level: 2}
    because: >-
      The pain has a systemic cause and cannot be relieved at triage: {systemic_pain_cause}.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: observed-distress
    step: B
    title: Severe pain with observed distress
    when:
      any:
        - all: [severe_pain_distress, any: [pain is not stated, pain >= severe_pain_score]]
        - all: [pain >= severe_pain_score, any: [diaphoresis, pallor]]
    then: {level: 2}
    because: The patient is in severe pain, with distress that can be seen.
    source: ESI Handbook v5, Fig. 2-2 and App. B
    basis: v5

  - id: high-pain-score
    step: B
    title: High pain score
    when: pain >= severe_pain_score
    then: {warn: true}
    because: >-
      Pain of {pain} calls for a full assessment and for relief at triage; the score alone does not set the level.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: unscored-pain
    step: B
    title: Pain that may be severe
    when:
      all:
        - pain is not stated
        - any: [estimated_pain >= severe_pain_score, flank_pain]
    then: {warn: true}
    because: No pain score is recorded and the pain may be severe; ask for one.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default
