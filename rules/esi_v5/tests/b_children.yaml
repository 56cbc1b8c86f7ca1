# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: 38.1 degrees at 10 days
    facts: {age_years: 10 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, temperature_c: 38.1}
    expect: {level: 2, fires: [young-infant-fever]}
  - name: 37.9 degrees at 10 days
    facts: {age_years: 10 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, temperature_c: 37.9}
    expect: {level: 3, silent: [young-infant-fever, young-infant-reported-fever]}
  - name: 38.1 degrees at 89 days
    facts: {age_years: 89 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, temperature_c: 38.1}
    expect: {level: 2, fires: [young-infant-fever]}
  - name: 38.1 degrees at 90 days
    facts: {age_years: 90 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, temperature_c: 38.1}
    expect: {level: 3, silent: [young-infant-fever]}
  - name: Fever at home at 6 weeks, and none now
    facts: {age_years: 42 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, fever: yes}
    expect: {level: 2, fires: [young-infant-reported-fever]}
  - name: Fever in a newborn of unstated age
    facts: {age_years: unknown, heart_rate: unknown, respiratory_rate: unknown, spo2: unknown, systolic_bp: unknown,
      temperature_c: unknown, other_complaint: unknown, described_as_newborn: yes, fever: yes}
    expect: {level: 2, fires: [young-infant-reported-fever]}
  - name: 35.9 degrees at 17 years
    facts: {age_years: 17, temperature_c: 35.9}
    expect: {level: 2, fires: [child-low-temperature]}
  - name: 36.0 degrees at 17 years
    facts: {age_years: 17, temperature_c: 36}
    expect: {level: 3, silent: [child-low-temperature]}
  - name: 35.9 degrees at 18 years
    facts: {age_years: 18, temperature_c: 35.9}
    expect: {level: 3, silent: [child-low-temperature]}
  - name: 35.9 degrees at 10 days
    facts: {age_years: 10 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, temperature_c: 35.9}
    expect: {level: 2, fires: [child-low-temperature]}
  - name: Inconsolable
    facts: {age_years: 8 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, inconsolable_child: yes}
    expect: {level: 2, fires: [inconsolable-child]}
  - name: A sunken fontanel
    facts: {age_years: 8 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, severe_dehydration: yes}
    expect: {level: 2, fires: [severe-dehydration]}
  - name: Turned blue at home
    facts: {age_years: 2 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, infant_apnea_episode: yes}
    expect: {level: 2, fires: [infant-apnea-episode]}
  - name: Injuries that do not fit the story
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, suspected_child_abuse: yes}
    expect: {level: 2, fires: [child-abuse]}
  - name: A head injury in an infant
    facts: {age_years: 11 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, head_injury: yes}
    expect: {level: 2, fires: [child-injury]}
  - name: A painful burn in a child
    facts: {age_years: 6, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, burn: yes, pain: 8}
    expect: {level: 2, fires: [child-injury]}
  - name: A minor head injury in a well child
    facts: {age_years: 6, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, head_injury: yes}
    expect: {level: 3, fires: [child-minor-injury], silent: [child-injury, child-abuse]}
  - name: Green vomit at 35 months
    facts: {age_years: 35 months, heart_rate: 100, respiratory_rate: 24, systolic_bp: 100, bilious_vomiting: yes}
    expect: {level: 2, fires: [bilious-vomiting]}
  - name: Green vomit at 3 years
    facts: {age_years: 3, heart_rate: 100, respiratory_rate: 24, systolic_bp: 100, bilious_vomiting: yes}
    expect: {level: 3, silent: [bilious-vomiting]}
  - name: Green vomit in a child of unstated age
    facts: {age_years: unknown, described_as_child: yes, bilious_vomiting: yes}
    expect: {level: 2, fires: [bilious-vomiting]}
  - name: Other vomit at 35 months
    facts: {age_years: 35 months, heart_rate: 100, respiratory_rate: 24, systolic_bp: 100, vomiting: yes}
    expect: {level: 3, silent: [bilious-vomiting]}
