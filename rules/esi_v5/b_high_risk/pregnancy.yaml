# Level 2: pregnancy and the weeks after birth.
derived:
  obstetric_red_flag:
    label: Warning symptoms in pregnancy
    when:
      any: [chest_pain, shortness_of_breath, abdominal_pain, headache]

rules:
  - id: pregnancy-blood-pressure
    step: B
    title: Abnormal pressure in pregnancy or after birth
    when:
      all:
        - pregnant_or_postpartum
        - any: [systolic_bp < pregnancy_low_systolic, systolic_bp > pregnancy_high_systolic]
    then: {level: 2, alert: obstetric}
    because: Systolic pressure of {systolic_bp} in a pregnant or postpartum patient is high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: pregnancy-other-pressure
    step: B
    title: High diastolic or earlier pressure in pregnancy or after birth
    when:
      all:
        - pregnant_or_postpartum
        - any:
            - diastolic_bp >= pregnancy_high_diastolic
            - earlier_systolic_bp > pregnancy_high_systolic
            - earlier_diastolic_bp >= pregnancy_high_diastolic
            - all: [high_blood_pressure, systolic_bp is not stated]
    then: {level: 2, alert: obstetric}
    because: High blood pressure at or before triage in a pregnant or postpartum patient may be pre-eclampsia.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  # A note on a mother and her baby can mix the two, as when "10 days postpartum" is taken for an age.
  - id: mother-or-baby-pressure
    step: B
    title: High pressure in a young infant recorded as pregnant or postpartum
    when:
      all: [pregnant_or_postpartum, age_years < young_infant_age, systolic_bp >= highest_normal.systolic_bp]
    then: {level: 2, review: reading}
    because: >-
      Systolic pressure of {systolic_bp} is high for an age of {age_years}, and the patient is also recorded as
      pregnant or postpartum; check whose age and pressure these are.
    source: Project default (Handbook v5, Ch. 4, does not cover this)
    basis: default

  - id: pregnancy-symptom
    step: B
    title: Warning symptom in pregnancy
    when:
      all: [pregnant_now, obstetric_red_flag]
    then: {level: 2, alert: obstetric}
    because: >-
      The patient is pregnant and has a high-risk symptom: {obstetric_red_flag}.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: postpartum-symptom
    step: B
    title: Warning symptom after birth
    when:
      all: [recently_gave_birth, obstetric_red_flag]
    then: {level: 2, alert: obstetric}
    because: >-
      The patient recently gave birth and has a high-risk symptom: {obstetric_red_flag}.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: covid-in-pregnancy
    step: B
    title: COVID-19 in pregnancy
    when:
      all: [pregnant_now, recent_covid]
    then: {review: clinical}
    because: COVID-19 in pregnancy can be high risk; consider level 2.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: pregnancy-heavy-bleeding
    step: B
    title: Heavy bleeding in pregnancy
    when:
      all:
        - any: [pregnant_now, late_period]
        - heavy_vaginal_bleeding
    then: {level: 2, alert: obstetric}
    because: Heavy vaginal bleeding in a known or possible pregnancy is high risk.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: postpartum-heavy-bleeding
    step: B
    title: Heavy bleeding after birth
    when:
      all: [recently_gave_birth, heavy_vaginal_bleeding]
    then: {level: 2, alert: obstetric}
    because: Heavy vaginal bleeding after a birth may be postpartum hemorrhage.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: heavy-bleeding-unwell
    step: B
    title: Heavy vaginal bleeding with signs of blood loss
    when:
      all:
        - heavy_vaginal_bleeding
        - any: [warning_sign, dizziness, pallor, bleeds_easily]
    then: {level: 2}
    because: Heavy vaginal bleeding comes with signs of blood loss or poor clotting.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: ectopic-pregnancy
    step: B
    title: Possible ectopic pregnancy
    when:
      any:
        - ectopic_pregnancy
        - all: [could_be_pregnant, abdominal_pain, vaginal_bleeding]
    then: {level: 2, alert: obstetric}
    because: The presentation may be an ectopic pregnancy, which is high risk even while the patient is stable.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: late-period-with-pain
    step: B
    title: Late period with abdominal pain
    when:
      all:
        - late_period
        - abdominal_pain
        - any: [warning_sign, one_sided_pelvic_pain, severe_pain, dizziness, pallor]
    then: {level: 2}
    because: Abdominal pain with a late period is treated as a possible ectopic pregnancy.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: late-period
    step: B
    title: Late period with mild abdominal pain
    when:
      all: [late_period, abdominal_pain]
    then: {review: clinical}
    because: >-
      Abdominal pain with a late period may be an ectopic pregnancy; test for pregnancy early and recheck the vital
      signs.
    source: ESI Handbook v5, Ch. 6
    basis: v5

  - id: pregnancy-loss
    step: B
    title: Pregnancy loss
    when: pregnancy_loss
    then: {level: 2}
    because: Pregnancy loss is a cause of severe distress and can bleed heavily.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: labor
    step: B
    title: In labor
    when: labor
    then: {level: 2, alert: obstetric}
    because: The patient may be in labor and needs prompt obstetric assessment.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: later-pregnancy-bleeding-or-injury
    step: B
    title: Bleeding or injury in later pregnancy
    when:
      all:
        - pregnant_now
        - gestation_weeks >= later_pregnancy
        - any: [vaginal_bleeding, abdominal_trauma, vehicle_crash, assault]
    then: {level: 2, alert: obstetric}
    because: Bleeding, a crash or a blow from {later_pregnancy} of pregnancy may mean that the placenta is coming away.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: reduced-fetal-movement
    step: B
    title: Reduced fetal movement
    when: reduced_fetal_movement
    then: {level: 2, alert: obstetric}
    because: An unborn baby that moves less may be in distress.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
