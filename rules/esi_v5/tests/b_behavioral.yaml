# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Suicidal
    facts: {suicidal_ideation: yes}
    expect: {level: 2, fires: [suicidal]}
  - name: Homicidal
    facts: {homicidal: yes}
    expect: {level: 2, fires: [danger-to-others]}
  - name: Combative
    facts: {violent: yes}
    expect: {level: 2, fires: [danger-to-others]}
  - name: Psychotic
    facts: {psychotic: yes}
    expect: {level: 2, fires: [psychosis]}
  - name: Manic
    facts: {mania: yes}
    expect: {level: 2, fires: [mania]}
  - name: Trying to leave
    facts: {elopement_risk: yes}
    expect: {level: 2, fires: [elopement-risk]}
  - name: Low mood, and denies suicidal thoughts
    facts: {depressed_mood: yes, suicidal_ideation: no}
    expect: {level: 3, silent: [suicidal, psychosis, mania, elopement-risk]}
  - name: In acute grief
    facts: {severe_emotional_distress: yes}
    expect: {level: 2, fires: [emotional-distress]}
  - name: Anxious
    facts: {anxiety: yes}
    expect: {level: 3, silent: [emotional-distress, danger-to-others]}
  - name: Sexual assault
    facts: {sexual_assault: yes}
    expect: {level: 2, fires: [sexual-assault]}
  - name: Hurt by a partner
    facts: {domestic_violence: yes}
    expect: {level: 2, fires: [domestic-violence]}
  - name: Punched by a stranger
    facts: {assault: yes}
    expect: {level: 3, silent: [sexual-assault, domestic-violence]}
  - name: A positive suicide screen
    facts: {suicide_screen_positive: yes}
    expect: {level: 2, fires: [suicidal]}
