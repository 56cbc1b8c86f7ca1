# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Drooling
    facts: {drooling: yes}
    expect: {level: 2, fires: [stridor-or-drooling]}
  - name: A sore throat
    facts: {sore_throat: yes}
    expect: {level: 3, silent: [stridor-or-drooling, breathless]}
  - name: Smoke inhalation
    facts: {inhalation_injury: yes}
    expect: {level: 2, fires: [inhalation-injury]}
  - name: Possible embolism
    facts: {embolism_or_pneumothorax_signs: yes}
    expect: {level: 2, fires: [embolism-or-pneumothorax]}
  - name: Wheeze, breathing 24 a minute
    facts: {wheezing: yes, respiratory_rate: 24}
    expect: {level: 2, fires: [breathless-unwell]}
  - name: Wheeze with normal vital signs
    facts: {wheezing: yes}
    expect: {level: 3, fires: [breathless], silent: [breathless-unwell, respiratory-distress, inhalation-injury]}
  - name: A posterior nosebleed
    facts: {brisk_nosebleed: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A nosebleed on warfarin
    facts: {nosebleed: yes, anticoagulated: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A nosebleed with low platelets
    facts: {nosebleed: yes, bleeding_disorder: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A simple nosebleed
    facts: {nosebleed: yes}
    expect: {level: 3, silent: [dangerous-nosebleed]}
  - name: Coughing blood on an anticoagulant
    facts: {hemoptysis: yes, anticoagulated: yes}
    expect: {level: 2, fires: [hemoptysis-with-risk]}
  - name: Coughing blood and short of breath
    facts: {hemoptysis: yes, shortness_of_breath: yes}
    expect: {level: 2, fires: [hemoptysis-with-risk]}
  - name: Coughing blood with a fast pulse
    facts: {hemoptysis: yes, heart_rate: 104}
    expect: {level: 2, fires: [hemoptysis-with-risk]}
  - name: Coughing blood with no risk factor
    facts: {hemoptysis: yes}
    expect: {level: 3, silent: [hemoptysis-with-risk]}
  - name: A cough with no blood on an anticoagulant
    facts: {cough: yes, anticoagulated: yes}
    expect: {level: 3, silent: [hemoptysis-with-risk]}
  - name: On a non-rebreather mask
    facts: {high_flow_oxygen: yes}
    expect: {level: 2, fires: [high-oxygen-need]}
  - name: On 5 L/min of oxygen
    facts: {oxygen_given: yes, oxygen_flow_l_min: 5}
    expect: {level: 2, fires: [high-oxygen-need]}
  - name: On 4.9 L/min of oxygen
    facts: {oxygen_given: yes, oxygen_flow_l_min: 4.9}
    expect: {level: 3, review: yes, fires: [new-oxygen-need], silent: [high-oxygen-need]}
  - name: Home oxygen does not excuse a high flow
    facts: {home_oxygen: yes, oxygen_flow_l_min: 5}
    expect: {level: 2, fires: [high-oxygen-need]}
  - name: Short of breath on new oxygen
    facts: {oxygen_given: yes, shortness_of_breath: yes}
    expect: {level: 2, fires: [breathless-on-oxygen]}
  - name: Wheezing on new oxygen
    facts: {oxygen_given: yes, wheezing: yes}
    expect: {level: 2, fires: [breathless-on-oxygen]}
  - name: A chest infection on new oxygen
    facts: {oxygen_given: yes, chest_infection_signs: yes}
    expect: {level: 2, fires: [breathless-on-oxygen]}
  - name: Short of breath on home oxygen
    facts: {oxygen_given: yes, home_oxygen: yes, shortness_of_breath: yes}
    expect: {level: 3, review: yes, silent: [breathless-on-oxygen]}
  - name: Short of breath on room air
    facts: {oxygen_given: no, shortness_of_breath: yes}
    expect: {level: 3, silent: [high-oxygen-need, breathless-on-oxygen, new-oxygen-need]}
  - name: New oxygen with no chest symptoms asks for review
    facts: {oxygen_given: yes}
    expect: {level: 3, review: yes, fires: [new-oxygen-need], silent: [high-oxygen-need, breathless-on-oxygen]}
  - name: The usual flow of home oxygen does not
    facts: {oxygen_flow_l_min: 2, home_oxygen: yes}
    expect: {level: 3, review: no, silent: [new-oxygen-need]}
  - name: A flow with no word of oxygen asks for review
    facts: {oxygen_flow_l_min: 2}
    expect: {level: 3, review: yes, fires: [new-oxygen-need]}
  - name: Short of breath on 28% oxygen
    facts: {inspired_oxygen: 28, shortness_of_breath: yes}
    expect: {level: 2, fires: [breathless-on-oxygen]}
  - name: No flow and 21% are room air
    facts: {oxygen_flow_l_min: 0, inspired_oxygen: 21}
    expect: {level: 3, review: no, silent: [new-oxygen-need]}
