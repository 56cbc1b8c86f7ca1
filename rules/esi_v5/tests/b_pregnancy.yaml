# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Systolic 151 in pregnancy
    facts: {pregnant: yes, systolic_bp: 151}
    expect: {level: 2, fires: [pregnancy-blood-pressure]}
  - name: Systolic 150 in pregnancy
    facts: {pregnant: yes, systolic_bp: 150}
    expect: {level: 3, silent: [pregnancy-blood-pressure, labor]}
  - name: Systolic 89 after birth
    facts: {postpartum: yes, systolic_bp: 89}
    expect: {level: 2, fires: [pregnancy-blood-pressure]}
  - name: Systolic 90 after birth
    facts: {postpartum: yes, systolic_bp: 90}
    expect: {level: 3, silent: [pregnancy-blood-pressure]}
  - name: Systolic 151 with only the weeks of pregnancy stated
    facts: {gestation_weeks: 30, systolic_bp: 151}
    expect: {level: 2, fires: [pregnancy-blood-pressure]}
  - name: A baby born at 34 weeks is not pregnant
    facts: {age_years: 2 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, gestation_weeks: 34}
    expect: {level: 3, silent: [pregnancy-blood-pressure]}
  - name: An age of 10 days beside a recent birth and an adult's pressure
    facts: {age_years: 10 days, postpartum: yes, heart_rate: 120, respiratory_rate: 40, systolic_bp: 140}
    expect: {level: 2, fires: [mother-or-baby-pressure], review: yes}
  - name: A baby of 2 months with a normal pressure, whose mother's status is noted
    facts: {age_years: 2 months, postpartum: yes, heart_rate: 120, respiratory_rate: 40, systolic_bp: 100}
    expect: {level: 3, silent: [mother-or-baby-pressure]}
  - name: Diastolic 110 in pregnancy
    facts: {pregnant: yes, systolic_bp: 148, diastolic_bp: 110}
    expect: {level: 2, fires: [pregnancy-other-pressure]}
  - name: Diastolic 109 in pregnancy
    facts: {pregnant: yes, systolic_bp: 148, diastolic_bp: 109}
    expect: {level: 3, silent: [pregnancy-other-pressure]}
  - name: Systolic 160 at home in pregnancy
    facts: {pregnant: yes, earlier_systolic_bp: 160}
    expect: {level: 2, fires: [pregnancy-other-pressure]}
  - name: Headache in pregnancy
    facts: {pregnant: yes, headache: yes}
    expect: {level: 2, fires: [pregnancy-symptom]}
  - name: Abdominal pain in pregnancy
    facts: {pregnant: yes, abdominal_pain: yes}
    expect: {level: 2, fires: [pregnancy-symptom]}
  - name: Spotting alone in pregnancy
    facts: {pregnant: yes, vaginal_bleeding: yes}
    expect: {level: 3, silent: [pregnancy-symptom, pregnancy-heavy-bleeding, ectopic-pregnancy, pregnancy-loss]}
  - name: Headache 6 weeks after birth
    facts: {postpartum_weeks: 6, headache: yes}
    expect: {level: 2, fires: [postpartum-symptom]}
  - name: Headache 7 weeks after birth
    facts: {postpartum_weeks: 7, headache: yes}
    expect: {level: 3, silent: [postpartum-symptom]}
  - name: Heavy bleeding in pregnancy
    facts: {pregnant: yes, heavy_vaginal_bleeding: yes}
    expect: {level: 2, fires: [pregnancy-heavy-bleeding]}
  - name: Heavy bleeding after birth
    facts: {postpartum: yes, heavy_vaginal_bleeding: yes}
    expect: {level: 2, fires: [postpartum-heavy-bleeding]}
  - name: A heavy period with dizziness
    facts: {heavy_vaginal_bleeding: yes, dizziness: yes}
    expect: {level: 2, fires: [heavy-bleeding-unwell]}
  - name: A heavy period alone
    facts: {heavy_vaginal_bleeding: yes}
    expect: {level: 3, silent: [postpartum-heavy-bleeding, heavy-bleeding-unwell]}
  - name: A suspected ectopic pregnancy
    facts: {ectopic_pregnancy: yes}
    expect: {level: 2, fires: [ectopic-pregnancy]}
  - name: Abdominal pain and bleeding at 55
    facts: {age_years: 55, abdominal_pain: yes, vaginal_bleeding: yes}
    expect: {level: 2, fires: [ectopic-pregnancy]}
  - name: Abdominal pain and bleeding at 56
    facts: {age_years: 56, abdominal_pain: yes, vaginal_bleeding: yes}
    expect: {level: 3, silent: [ectopic-pregnancy]}
  - name: Abdominal pain and bleeding at 10
    facts: {age_years: 10, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, abdominal_pain: yes,
      vaginal_bleeding: yes}
    expect: {level: 2, fires: [ectopic-pregnancy]}
  - name: Abdominal pain and bleeding at 9
    facts: {age_years: 9, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, abdominal_pain: yes,
      vaginal_bleeding: yes}
    expect: {level: 3, silent: [ectopic-pregnancy]}
  - name: A late period with abdominal pain
    facts: {late_period: yes, abdominal_pain: yes}
    expect: {level: 3, review: yes, fires: [late-period], silent: [late-period-with-pain]}
  - name: A late period alone
    facts: {late_period: yes}
    expect: {level: 3, silent: [late-period-with-pain]}
  - name: Miscarrying
    facts: {pregnancy_loss: yes}
    expect: {level: 2, fires: [pregnancy-loss]}
  - name: In labor
    facts: {pregnant: yes, labor: yes}
    expect: {level: 2, fires: [labor]}
  - name: Bleeding at 20 weeks
    facts: {pregnant: yes, gestation_weeks: 20, vaginal_bleeding: yes}
    expect: {level: 2, fires: [later-pregnancy-bleeding-or-injury]}
  - name: Bleeding just short of 20 weeks
    facts: {pregnant: yes, gestation_weeks: 19.9, vaginal_bleeding: yes}
    expect: {level: 3, silent: [later-pregnancy-bleeding-or-injury]}
  - name: Bleeding with the weeks not stated
    facts: {pregnant: yes, vaginal_bleeding: yes}
    expect: {level: 3, silent: [later-pregnancy-bleeding-or-injury]}
  - name: A blow to the abdomen at 30 weeks
    facts: {pregnant: yes, gestation_weeks: 30, abdominal_trauma: yes}
    expect: {level: 2, fires: [later-pregnancy-bleeding-or-injury]}
  - name: A crash at 30 weeks
    facts: {pregnant: yes, gestation_weeks: 30, vehicle_crash: yes}
    expect: {level: 2, fires: [later-pregnancy-bleeding-or-injury]}
  - name: An assault at 30 weeks
    facts: {pregnant: yes, gestation_weeks: 30, assault: yes}
    expect: {level: 2, fires: [later-pregnancy-bleeding-or-injury]}
  - name: No bleeding or injury at 30 weeks
    facts: {pregnant: yes, gestation_weeks: 30}
    expect: {level: 3, silent: [later-pregnancy-bleeding-or-injury]}
  - name: A crash with a child who was born at 30 weeks
    facts: {age_years: 3, heart_rate: 100, respiratory_rate: 24, systolic_bp: 100, gestation_weeks: 30,
      vehicle_crash: yes}
    expect: {level: 3, silent: [later-pregnancy-bleeding-or-injury]}
  - name: The baby moves less
    facts: {reduced_fetal_movement: yes}
    expect: {level: 2, fires: [reduced-fetal-movement]}
  - name: The baby moves as usual
    facts: {pregnant: yes, reduced_fetal_movement: no}
    expect: {level: 3, silent: [reduced-fetal-movement]}
