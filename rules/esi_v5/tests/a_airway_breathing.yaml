# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Agonal breathing
    facts: {apnea: yes}
    expect: {level: 1, fires: [not-breathing]}
  - name: Arrives intubated
    facts: {intubated: yes}
    expect: {level: 1, fires: [intubated]}
  - name: Choking
    facts: {airway_obstruction: yes}
    expect: {level: 1, fires: [blocked-airway]}
  - name: Being ventilated by mask
    facts: {needs_immediate_airway: yes}
    expect: {level: 1, fires: [airway-support]}
  - name: Stridor with an open airway is level 2
    facts: {stridor: yes}
    expect: {level: 2, fires: [stridor-or-drooling], silent: [blocked-airway, airway-support, intubated,
      not-breathing]}
  - name: Failing breathing
    facts: {severe_respiratory_distress: yes}
    expect: {level: 1, fires: [failing-breathing]}
  - name: Distress that still ventilates is level 2
    facts: {respiratory_distress: yes}
    expect: {level: 2, fires: [respiratory-distress], silent: [failing-breathing]}
  - name: Saturation 89 and breathless
    facts: {spo2: 89, shortness_of_breath: yes}
    expect: {level: 1, fires: [hypoxia-with-compromise]}
  - name: Saturation 90 and breathless
    facts: {spo2: 90, shortness_of_breath: yes}
    expect: {level: 2, silent: [hypoxia-with-compromise, hypoxia]}
  - name: Saturation 89 with fast breathing
    facts: {spo2: 89, respiratory_rate: 28}
    expect: {level: 1, fires: [hypoxia-with-compromise]}
  - name: Saturation 89 with no compromise
    facts: {spo2: 89}
    expect: {level: 2, fires: [hypoxia], silent: [hypoxia-with-compromise]}
  - name: Saturation 88 at a baseline of 88
    facts: {spo2: 88, baseline_spo2: 88, shortness_of_breath: yes}
    expect: {level: 3, silent: [hypoxia-with-compromise, hypoxia]}
  - name: Saturation far under a low baseline
    facts: {spo2: 80, baseline_spo2: 88, usual_low_spo2: yes, shortness_of_breath: yes}
    expect: {level: 1, fires: [hypoxia-with-compromise]}
  - name: Breathing 8 a minute
    facts: {respiratory_rate: 8}
    expect: {level: 1, fires: [critically-slow-breathing]}
  - name: Breathing 0 a minute
    facts: {respiratory_rate: 0}
    expect: {level: 1, fires: [critically-slow-breathing]}
  - name: Breathing 9 a minute
    facts: {respiratory_rate: 9}
    expect: {level: 2, fires: [very-slow-breathing], silent: [critically-slow-breathing]}
  - name: An infant breathing 19 a minute
    facts: {age_years: 11 months, heart_rate: 140, respiratory_rate: 19, systolic_bp: 80}
    expect: {level: 1, fires: [critically-slow-breathing]}
  - name: An infant breathing 20 a minute
    facts: {age_years: 11 months, heart_rate: 140, respiratory_rate: 20, systolic_bp: 80}
    expect: {level: 2, silent: [critically-slow-breathing]}
  - name: A 1-year-old breathing 19 a minute
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 19, systolic_bp: 96}
    expect: {level: 3, silent: [critically-slow-breathing]}
  - name: A newborn of unstated age breathing 16 a minute
    facts: {age_years: unknown, described_as_newborn: yes}
    expect: {level: 1, fires: [critically-slow-breathing]}
  - name: Anaphylaxis without shock
    facts: {anaphylaxis: yes}
    expect: {level: 1, fires: [anaphylaxis]}
  - name: Anaphylaxis that settled after epinephrine
    facts: {anaphylaxis: yes, epinephrine_given: yes, symptoms_resolved: yes}
    expect: {level: 2, fires: [settled-anaphylaxis], silent: [anaphylaxis]}
  - name: Hives with wheeze
    facts: {allergic_reaction: yes, wheezing: yes}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Hives with hypotension
    facts: {allergic_reaction: yes, systolic_bp: 88}
    expect: {level: 1, fires: [allergy-with-compromise]}
  - name: Hives with a swollen lip alone
    facts: {allergic_reaction: yes, airway_threat: yes}
    expect: {level: 2, fires: [airway-threat], silent: [allergy-with-compromise]}
  - name: Hives alone
    facts: {allergic_reaction: yes}
    expect: {level: 3, silent: [allergy-with-compromise, settled-anaphylaxis, airway-threat]}
