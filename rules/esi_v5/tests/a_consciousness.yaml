# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Unresponsive after drinking
    facts: {unresponsive: yes, intoxication: yes}
    expect: {level: 1, fires: [unresponsive], silent: [unresponsive-at-baseline]}
  - name: Unresponsive at a chronic baseline
    facts: {unresponsive: yes, baseline_mental_status: yes}
    expect: {level: 2, review: yes, fires: [unresponsive-at-baseline], silent: [unresponsive]}
  - name: Coma scale 8
    facts: {gcs: 8}
    expect: {level: 1, fires: [coma-score]}
  - name: Coma scale 9
    facts: {gcs: 9}
    expect: {level: 2, fires: [reduced-coma-score], silent: [coma-score]}
  - name: Convulsing now
    facts: {active_seizure: yes}
    expect: {level: 1, fires: [active-seizure]}
  - name: A seizure that has ended
    facts: {seizure: yes, post_ictal: yes}
    expect: {level: 2, fires: [post-ictal], silent: [active-seizure]}
  - name: A limp baby
    facts: {age_years: 4 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, flaccid_infant: yes}
    expect: {level: 1, fires: [flaccid-infant]}
  - name: A fussy baby
    facts: {age_years: 4 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, fussy_child: yes}
    expect: {level: 3, silent: [flaccid-infant, inconsolable-child, infant-apnea-episode]}
  - name: Hypoglycemia with no reading
    facts: {hypoglycemia: yes}
    expect: {level: 1, fires: [hypoglycemia]}
  - name: Hypoglycemia that has been corrected
    facts: {hypoglycemia: yes, glucose_mg_dl: 110}
    expect: {level: 2, fires: [reported-hypoglycemia], silent: [hypoglycemia]}
  - name: Glucose 53
    facts: {glucose_mg_dl: 53}
    expect: {level: 1, fires: [critical-glucose]}
  - name: Glucose 54, with the symptoms gone
    facts: {glucose_mg_dl: 54, symptoms_resolved: yes}
    expect: {level: 2, fires: [low-glucose], silent: [critical-glucose]}
  - name: Glucose 69 and confused
    facts: {glucose_mg_dl: 69, altered_mental_status: yes}
    expect: {level: 1, fires: [critical-glucose]}
  - name: Glucose 70 and confused
    facts: {glucose_mg_dl: 70, altered_mental_status: yes}
    expect: {level: 2, silent: [critical-glucose, low-glucose]}
