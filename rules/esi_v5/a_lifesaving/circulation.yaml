# Level 1: circulation.
rules:
  - id: cardiac-arrest
    step: A
    title: Cardiac arrest
    when: cardiac_arrest
    then: {level: 1}
    because: The patient is in cardiac arrest, has just been, or is about to be.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: no-circulation
    step: A
    title: No pulse or pressure
    when:
      any: [heart_rate == 0, systolic_bp == 0]
    then: {level: 1}
    because: A pulse or blood pressure of zero means that there is no effective circulation.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: zero-beside-signs-of-life
    step: A
    title: A pulse or pressure of zero beside signs of life
    when:
      any:
        - all: [heart_rate == 0, any: [systolic_bp > 0, spo2 >= critical_spo2]]
        - all: [systolic_bp == 0, heart_rate > 0]
    then: {level: 1, review: recheck}
    because: A reading of zero stands beside signs of life. If it means "not measured", measure it.
    source: Project default
    basis: default

  - id: resuscitation
    step: A
    title: Needs fluid or blood resuscitation
    when: needs_immediate_iv_resuscitation
    then: {level: 1}
    because: The patient is in shock and needs fluid or blood resuscitation now.
    source: ESI Handbook v5, Table 3-1
    basis: v5

  - id: major-bleeding
    step: A
    title: Uncontrolled major bleeding
    when: active_hemorrhage
    then: {level: 1}
    because: Major bleeding must be controlled now.
    source: ESI Handbook v5, Table 3-1
    basis: v5

  - id: lifesaving-intervention
    step: A
    title: Needs another lifesaving intervention
    when: lifesaving_intervention
    then: {level: 1}
    because: The patient needs electrical therapy, an emergency procedure or a rescue drug now.
    source: ESI Handbook v5, Table 3-1
    basis: v5

  - id: poor-perfusion
    step: A
    title: Failing perfusion
    when:
      all: [hypoperfusion, not symptoms_resolved]
    then: {level: 1}
    because: The patient is poorly perfused, which may be shock whatever the blood pressure.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: hypotension-with-hypoperfusion
    step: A
    title: Hypotension with hypoperfusion
    when:
      all:
        - systolic_bp < hypotension.systolic_bp
        - any: [perfusion_signs, heart_rate > far_too_fast.heart_rate]
    then: {level: 1}
    because: Systolic pressure of {systolic_bp} with signs of hypoperfusion suggests shock.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: profound-hypotension
    step: A
    title: Profound hypotension
    when:
      all: [systolic_bp < profound_hypotension, age_years >= adult_pressure_age, not child_of_unstated_age]
    then: {level: 1}
    because: Systolic pressure of {systolic_bp} is profound hypotension.
    source: Project default (Handbook v5, Fig. 2-2 and App. B, give no number)
    basis: default

  - id: critically-slow-pulse
    step: A
    title: Severe bradycardia
    when:
      any:
        - heart_rate <= critical_slow_pulse
        - all: [infant_or_toddler, heart_rate < critical_toddler_pulse]
    then: {level: 1}
    because: A heart rate of {heart_rate} is severe bradycardia, however well the patient looks.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: critically-fast-pulse
    step: A
    title: Severe tachycardia
    when:
      any:
        - all: [teen_or_adult, heart_rate >= critical_fast_pulse]
        - heart_rate >= critical_child_pulse
    then: {level: 1}
    because: A heart rate of {heart_rate} is severe tachycardia, however well the patient looks.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: unstable-pulse
    step: A
    title: Abnormal heart rate with hypoperfusion
    when:
      all:
        - any: [heart_rate < unstable_pulse.slowest, heart_rate > unstable_pulse.fastest]
        - any: [hypoperfusion, systolic_bp < hypotension.systolic_bp, all: [teen_or_adult, perfusion_signs]]
    then: {level: 1}
    because: A heart rate of {heart_rate} with signs of hypoperfusion means that the circulation is unstable.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: unstable-penetrating-injury
    step: A
    title: Penetrating injury with instability
    when:
      all:
        - penetrating_trauma
        - any: [hypoperfusion, respiratory_distress, systolic_bp < hypotension.systolic_bp]
    then: {level: 1, alert: trauma}
    because: A penetrating injury of the head, neck or trunk is compromising breathing or circulation.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: central-gunshot
    step: A
    title: Gunshot to the head, neck, trunk or groin
    when:
      all:
        - gunshot_wound
        - penetrating_trauma
        - any: [systolic_bp is not stated, heart_rate is not stated, warning_sign, new_mental_change, shortness_of_breath]
    then: {level: 1, alert: trauma}
    because: A gunshot wound to the head, neck, trunk or groin is level 1 until the patient is shown to be stable.
    source: Project default (Handbook v5, Ch. 3 and 4, give level 1 only where lifesaving care is needed)
    basis: default

  - id: cord-prolapse
    step: A
    title: Prolapsed cord or obstructed birth
    when: cord_prolapse
    then: {level: 1, alert: obstetric}
    because: The baby's blood supply may be cut off, and it must be delivered now.
    source: Project default (the list of Handbook v5, Ch. 3, is open-ended)
    basis: default
