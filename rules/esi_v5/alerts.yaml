# A rule raises one with `alert` in its `then`, whatever the level. Most are rules of steps A and B.
alerts:
  stroke: Possible stroke
  sepsis: Possible sepsis
  acute_coronary: Possible acute coronary syndrome
  suicide_risk: Suicide risk
  obstetric: Possible obstetric emergency
  trauma: Possible major trauma

rules:
  - id: infection-with-organ-signs
    step: B
    title: Infection with a low pressure, new confusion, or a fast pulse and fast breathing
    when:
      all:
        - infection_signs
        - any: [systolic_bp < hypotension.systolic_bp, new_mental_change, all: [fast_pulse, fast_breathing]]
    then: {alert: sepsis}
    because: There are signs of infection, and of its effect on the whole body.
    source: Project default
    basis: default

  - id: seizure-around-birth
    step: B
    title: A seizure in pregnancy or after giving birth
    when:
      all: [pregnant_or_postpartum, any: [seizure, active_seizure]]
    then: {alert: obstetric}
    because: A seizure in pregnancy or soon after giving birth may be eclampsia.
    source: Project default
    basis: default
