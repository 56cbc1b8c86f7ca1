# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: A swallowed button battery
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, swallowed_battery_or_magnet: yes}
    expect: {level: 2, fires: [battery-or-magnet]}
  - name: A swallowed coin
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, swallowed_object: yes}
    expect: {level: 3, silent: [battery-or-magnet, toxic-ingestion]}
  - name: Abdominal pain after a blow
    facts: {abdominal_trauma: yes, abdominal_pain: yes}
    expect: {level: 2, fires: [abdominal-trauma]}
  - name: A rigid abdomen
    facts: {abdominal_pain: yes, acute_abdomen_signs: yes}
    expect: {level: 2, fires: [acute-abdomen]}
  - name: Abdominal pain in a younger adult
    facts: {abdominal_pain: yes, pain: 8}
    expect: {level: 3, silent: [abdominal-trauma, acute-abdomen, abdominal-pain-at-risk]}
  - name: Abdominal pain of 7 at 65
    facts: {age_years: 65, abdominal_pain: yes, pain: 7}
    expect: {level: 2, fires: [elderly-severe-abdominal-pain]}
  - name: Abdominal pain of 7 at 64
    facts: {age_years: 64, abdominal_pain: yes, pain: 7}
    expect: {level: 3, silent: [elderly-severe-abdominal-pain]}
  - name: Abdominal pain of 6 at 65
    facts: {age_years: 65, abdominal_pain: yes, pain: 6}
    expect: {level: 3, fires: [abdominal-pain-at-risk], silent: [elderly-severe-abdominal-pain,
      abdominal-pain-unwell]}
  - name: Abdominal pain at 80, with a fast pulse
    facts: {age_years: 80, abdominal_pain: yes, heart_rate: 104}
    expect: {level: 2, fires: [abdominal-pain-unwell]}
  - name: Rectal bleeding with a fast pulse
    facts: {gi_bleed: yes, heart_rate: 104}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: Rectal bleeding at 75
    facts: {age_years: 75, gi_bleed: yes}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: Rectal bleeding in a well young adult
    facts: {age_years: 25, gi_bleed: yes}
    expect: {level: 3, silent: [gi-bleed-with-risk, major-gi-bleed]}
  - name: Vomited blood
    facts: {major_gi_bleed: yes}
    expect: {level: 2, fires: [major-gi-bleed]}
  - name: Vomiting after a blow to the abdomen
    facts: {abdominal_trauma: yes, vomiting: yes}
    expect: {level: 2, fires: [abdominal-trauma]}
  - name: Signs of a blocked bowel
    facts: {bowel_obstruction_signs: yes}
    expect: {level: 2, fires: [bowel-obstruction]}
  - name: A simple hernia
    facts: {hernia: yes}
    expect: {level: 3, silent: [bowel-obstruction]}
