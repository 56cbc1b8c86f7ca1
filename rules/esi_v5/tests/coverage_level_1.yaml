# Each way into a level 1 rule, and the nearest case that stays out of it.
# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Allergy with respiratory distress is anaphylaxis, even if other symptoms have settled
    facts: {allergic_reaction: yes, respiratory_distress: yes, symptoms_resolved: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Allergy with stridor is treated as anaphylaxis
    facts: {allergic_reaction: yes, stridor: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Allergy with poor perfusion is treated as anaphylaxis
    facts: {allergic_reaction: yes, hypoperfusion: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Allergy with shortness of breath is treated as anaphylaxis
    facts: {allergic_reaction: yes, shortness_of_breath: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Allergy with a faint is treated as anaphylaxis
    facts: {allergic_reaction: yes, syncope: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Allergy with a wheeze that has settled is not
    facts: {allergic_reaction: yes, wheezing: yes, symptoms_resolved: yes}
    expect: {level: 3, fires: [breathless], silent: [allergy-with-compromise]}
  - name: Poor perfusion that has passed is level 2
    facts: {hypoperfusion: yes, symptoms_resolved: yes}
    expect: {level: 2, fires: [hypoperfusion], silent: [poor-perfusion]}
  - name: A pulse of 45 with hypotension is unstable
    facts: {heart_rate: 45, systolic_bp: 85}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: A faint does not make a child's pulse of 125 unstable
    facts: {age_years: 6, heart_rate: 125, respiratory_rate: 20, systolic_bp: 100, syncope: yes}
    expect: {level: 2, fires: [syncope], silent: [unstable-pulse]}
  - name: A stab to the trunk with poor perfusion
    facts: {penetrating_trauma: yes, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-penetrating-injury]}
  - name: A stab to the trunk with respiratory distress
    facts: {penetrating_trauma: yes, respiratory_distress: yes}
    expect: {level: 1, fires: [unstable-penetrating-injury]}
  - name: Hypoglycemia that has resolved, with no reading, is level 2
    facts: {hypoglycemia: yes, symptoms_resolved: yes}
    expect: {level: 2, fires: [reported-hypoglycemia], silent: [hypoglycemia]}
  - name: Hypoglycemia said to have resolved, in a patient still confused
    facts: {hypoglycemia: yes, symptoms_resolved: yes, altered_mentation: yes}
    expect: {level: 1, fires: [hypoglycemia]}
  - name: A toddler's pulse of 59 before triage, with none since
    facts: {age_years: 2, heart_rate: unknown, respiratory_rate: 24, systolic_bp: 96, earlier_heart_rate: 59}
    expect: {level: 1, review: yes, fires: [earlier-critical-pulse]}
  - name: A toddler's pulse of 60 before triage is level 2
    facts: {age_years: 2, heart_rate: unknown, respiratory_rate: 24, systolic_bp: 96, earlier_heart_rate: 60}
    expect: {level: 2, fires: [earlier-pulse], silent: [earlier-critical-pulse]}
  - name: An adult's pulse of 180 before triage, with none since
    facts: {heart_rate: unknown, earlier_heart_rate: 180}
    expect: {level: 1, review: yes, fires: [earlier-critical-pulse]}
  - name: A pulse of 49 before triage, with poor perfusion
    facts: {heart_rate: unknown, earlier_heart_rate: 49, hypoperfusion: yes}
    expect: {level: 1, fires: [earlier-critical-pulse]}
  - name: A pulse of 50 before triage, with poor perfusion that has passed, is level 2
    facts: {heart_rate: unknown, earlier_heart_rate: 50, hypoperfusion: yes, symptoms_resolved: yes}
    expect: {level: 2, silent: [earlier-critical-pulse]}
  - name: A pulse of 151 before triage, in an adult who fainted
    facts: {heart_rate: unknown, earlier_heart_rate: 151, syncope: yes}
    expect: {level: 1, fires: [earlier-critical-pulse]}
  - name: A pulse of 125 before triage, in a child who fainted, is level 2
    facts: {age_years: 6, heart_rate: unknown, respiratory_rate: 20, systolic_bp: 100, earlier_heart_rate: 125,
      syncope: yes}
    expect: {level: 2, silent: [earlier-critical-pulse]}
  - name: A pulse of 125 before triage, in a poorly perfused child
    facts: {age_years: 6, heart_rate: unknown, respiratory_rate: 20, systolic_bp: 100, earlier_heart_rate: 125,
      hypoperfusion: yes}
    expect: {level: 1, fires: [earlier-critical-pulse]}
  - name: Nine breaths a minute before triage is level 2
    facts: {respiratory_rate: unknown, earlier_respiratory_rate: 9}
    expect: {level: 2, fires: [earlier-breathing], silent: [earlier-critical-breathing]}
  - name: An infant's 19 breaths a minute before triage, with no count since
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: unknown, systolic_bp: 80,
      earlier_respiratory_rate: 19}
    expect: {level: 1, fires: [earlier-critical-breathing]}
  - name: An infant's 20 breaths a minute before triage is level 2
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: unknown, systolic_bp: 80,
      earlier_respiratory_rate: 20}
    expect: {level: 2, fires: [earlier-breathing], silent: [earlier-critical-breathing]}
  - name: No pressure at all before triage, in a child
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: unknown, earlier_systolic_bp: 0}
    expect: {level: 1, fires: [earlier-critical-pressure]}
  - name: An adult's pressure of 80 before triage is level 2
    facts: {systolic_bp: unknown, earlier_systolic_bp: 80, earlier_heart_rate: 80}
    expect: {level: 2, fires: [earlier-hypotension], silent: [earlier-critical-pressure]}
  - name: A child's pressure of 79 before triage is level 2
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: unknown, earlier_systolic_bp: 79}
    expect: {level: 2, fires: [earlier-hypotension], silent: [earlier-critical-pressure]}
  - name: A pressure of 89 before triage, with a pulse now of 121
    facts: {systolic_bp: unknown, earlier_systolic_bp: 89, heart_rate: 121}
    expect: {level: 1, fires: [earlier-critical-pressure]}
  - name: A pressure of 89 and a pulse of 121, both before triage
    facts: {systolic_bp: unknown, earlier_systolic_bp: 89, earlier_heart_rate: 121}
    expect: {level: 1, fires: [earlier-critical-pressure]}
  - name: A pressure of 90 before triage is not shock, even after a faint
    facts: {systolic_bp: unknown, earlier_systolic_bp: 90, syncope: yes}
    expect: {level: 2, silent: [earlier-critical-pressure, earlier-hypotension]}
  - name: Saturation 90 before triage, and breathless, is level 2
    facts: {spo2: unknown, earlier_spo2: 90, shortness_of_breath: yes}
    expect: {level: 2, fires: [low-oxygen], silent: [earlier-critical-oxygen]}
  - name: Saturation 88 before triage is not critical where 88 is usual
    facts: {spo2: unknown, earlier_spo2: 88, baseline_spo2: 88, shortness_of_breath: yes}
    expect: {level: 3, review: yes, silent: [earlier-critical-oxygen, low-oxygen]}
  - name: Saturation 85 before triage, with no other sign, is level 2
    facts: {spo2: unknown, earlier_spo2: 85}
    expect: {level: 2, fires: [earlier-hypoxia], silent: [earlier-critical-oxygen]}
  - name: Glucose 54 before triage, with no reading since, is level 2
    facts: {earlier_glucose_mg_dl: 54}
    expect: {level: 2, fires: [earlier-hypoglycemia], silent: [earlier-critical-glucose]}
  - name: Glucose 69 before triage, and confused
    facts: {earlier_glucose_mg_dl: 69, altered_mentation: yes}
    expect: {level: 1, fires: [earlier-critical-glucose]}
  - name: Glucose 70 before triage, and confused, is level 2
    facts: {earlier_glucose_mg_dl: 70, altered_mentation: yes}
    expect: {level: 2, silent: [earlier-critical-glucose, earlier-hypoglycemia]}
  - name: A coma score of 9 before triage is level 2
    facts: {earlier_gcs: 9}
    expect: {level: 2, fires: [earlier-reduced-consciousness], silent: [earlier-coma]}
  - name: A toddler's pulse of 59 on a recheck
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 24, systolic_bp: 96, repeat_heart_rate: 59}
    expect: {level: 1, fires: [critical-recheck]}
  - name: A toddler's pulse of 60 on a recheck is level 2
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 24, systolic_bp: 96, repeat_heart_rate: 60}
    expect: {level: 2, fires: [slow-recheck], silent: [critical-recheck]}
  - name: An adult's pulse of 180 on a recheck
    facts: {repeat_heart_rate: 180}
    expect: {level: 1, fires: [critical-recheck]}
  - name: Eight breaths a minute on a recheck
    facts: {repeat_respiratory_rate: 8}
    expect: {level: 1, fires: [critical-recheck]}
  - name: An infant's 19 breaths a minute on a recheck
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, repeat_respiratory_rate: 19}
    expect: {level: 1, fires: [critical-recheck]}
  - name: An infant's 20 breaths a minute on a recheck is level 2
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, repeat_respiratory_rate: 20}
    expect: {level: 2, fires: [slow-recheck], silent: [critical-recheck]}
  - name: Saturation 89 on a recheck, and breathless
    facts: {repeat_spo2: 89, shortness_of_breath: yes}
    expect: {level: 1, fires: [critical-recheck]}
  - name: Saturation 90 on a recheck, and breathless, is level 2
    facts: {repeat_spo2: 90, shortness_of_breath: yes}
    expect: {level: 2, fires: [breathless-unwell], silent: [critical-recheck]}
  - name: Saturation 88 on a recheck is not critical where 88 is usual
    facts: {repeat_spo2: 88, baseline_spo2: 88, shortness_of_breath: yes}
    expect: {level: 3, review: yes, silent: [critical-recheck, low-oxygen]}
