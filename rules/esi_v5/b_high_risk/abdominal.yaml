# Level 2: abdomen.
derived:
  worrying_abdominal_pain:
    label: Abdominal pain in a patient at risk
    when:
      all:
        - abdominal_pain
        - any: [elderly, all: [one_sided_pelvic_pain, may_have_ovaries]]

rules:
  - id: battery-or-magnet
    step: B
    title: Swallowed button battery or magnet
    when: swallowed_battery_or_magnet
    then: {level: 2}
    because: A button battery or magnet can burn through tissue within hours.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: abdominal-trauma
    step: B
    title: Abdominal injury that may bleed
    when:
      all:
        - abdominal_trauma
        - any: [abdominal_pain, flank_pain, vomiting, bleeds_easily, warning_sign]
    then: {level: 2}
    because: An injury to the abdomen with pain, vomiting, poor clotting or abnormal signs may be bleeding inside.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: acute-abdomen
    step: B
    title: Signs of an acute abdomen
    when: acute_abdomen_signs
    then: {level: 2}
    because: Signs of an acute abdomen may need urgent surgery.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: elderly-severe-abdominal-pain
    step: B
    title: Severe abdominal pain in an older patient
    when:
      all: [abdominal_pain, elderly, severe_pain, not low_risk]
    then: {level: 2}
    because: Severe abdominal pain in an older patient may be obstruction, bleeding or ischemia.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: abdominal-pain-unwell
    step: B
    title: Abdominal pain at risk, with a warning sign
    when:
      all: [worrying_abdominal_pain, warning_sign, not low_risk]
    then: {level: 2}
    because: >-
      Abdominal pain in an older patient, or over an ovary, comes with a high-risk vital sign or visible distress.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: abdominal-pain-at-risk
    step: B
    title: Abdominal pain at risk
    when: worrying_abdominal_pain
    then: {warn: true}
    because: Abdominal pain in an older patient, or over an ovary, is often under-triaged; consider level 2.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: unremitting-abdominal-pain
    step: B
    title: Abdominal pain that does not let up
    when:
      all: [abdominal_pain, called_unremitting]
    then: {review: clinical}
    because: Abdominal pain that nothing relieves may be high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: one-sided-pelvic-pain
    step: B
    title: One-sided pelvic pain
    when:
      all: [one_sided_pelvic_pain, could_be_pregnant]
    then: {review: clinical}
    because: Pain on one side of the pelvis needs torsion and an ectopic pregnancy excluded; consider level 2.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: gi-bleed-with-risk
    step: B
    title: Gastrointestinal bleeding with a risk factor
    when:
      all:
        - gi_bleed
        - any: [fast_pulse, elderly, bleeds_easily, dizziness, weakness, pallor]
    then: {level: 2}
    because: Gastrointestinal bleeding is high risk with old age, poor clotting or signs of blood loss.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: major-gi-bleed
    step: B
    title: Upper or heavy gastrointestinal bleeding
    when: major_gi_bleed
    then: {level: 2}
    because: Upper or heavy gastrointestinal bleeding can become massive without warning.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: bowel-obstruction
    step: B
    title: Blocked or strangulated bowel
    when: bowel_obstruction_signs
    then: {level: 2}
    because: Bowel that is blocked or strangulated can die or perforate.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
