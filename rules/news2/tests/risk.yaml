defaults: {respiratory_rate: 16, spo2: 98, systolic_bp: 120, heart_rate: 70, temperature_c: 37}
cases:
  - name: Normal measures
    expect: {risk: low, scores: {news2: 0}, review: no, fires: [low], silent: [high, medium, low-medium, not-for-this-patient, oxygen-unclear]}
  - name: Oxygen scores 2
    facts: {oxygen_given: yes}
    expect: {risk: low, scores: {news2: 2}}
  - name: A flow of oxygen scores 2
    facts: {oxygen_flow_l_min: 2}
    expect: {risk: low, scores: {news2: 2}}
  - name: A flow of 0 is air
    facts: {oxygen_flow_l_min: 0, home_oxygen: yes}
    expect: {risk: low, scores: {news2: 0}, review: no}
  - name: Home oxygen with no word on now asks
    facts: {home_oxygen: yes}
    expect: {risk: low, concerns: [incomplete], fires: [oxygen-unclear]}
  - name: Home oxygen that is off does not
    facts: {home_oxygen: yes, oxygen_given: no}
    expect: {risk: low, review: no}
  - name: New confusion scores 3
    facts: {altered_mental_status: yes}
    expect: {risk: low-medium, scores: {news2: 3}, fires: [low-medium], silent: [low]}
  - name: A coma score of 14 scores 3
    facts: {gcs: 14}
    expect: {risk: low-medium}
  - name: A coma score of 15 is alert
    facts: {gcs: 15}
    expect: {risk: low}
  - name: A total of 4
    facts: {respiratory_rate: 22, heart_rate: 115}
    expect: {risk: low, scores: {news2: 4}}
  - name: A total of 5
    facts: {respiratory_rate: 22, heart_rate: 115, spo2: 95}
    expect: {risk: medium, fires: [medium]}
  - name: A total of 6
    facts: {respiratory_rate: 22, heart_rate: 115, spo2: 93}
    expect: {risk: medium}
  - name: A total of 7
    facts: {respiratory_rate: 25, heart_rate: 115, spo2: 93}
    expect: {risk: high, fires: [high]}
  - name: A missing measure is never zero
    facts: {temperature_c: unknown}
    expect: {risk: none, scores: {news2: 0 to 3}, missing: [temperature_c], most_urgent_possible: low-medium}
  - name: A medium risk that a missing measure could raise
    facts: {respiratory_rate: 25, heart_rate: 115, spo2: unknown}
    expect: {risk: medium, scores: {news2: 5 to 8}, concerns: [incomplete], most_urgent_possible: high}
  - name: A high risk stands whatever is missing
    facts: {respiratory_rate: 25, heart_rate: 135, spo2: 95, systolic_bp: unknown}
    expect: {risk: high, review: no}
  - name: A patient of 16
    facts: {age_years: 16}
    expect: {risk: low}
  - name: A patient of 15
    facts: {age_years: 15}
    expect: {risk: none, concerns: [clinical, incomplete], fires: [not-for-this-patient]}
  - name: A pregnant patient
    facts: {pregnant: yes, respiratory_rate: 25, heart_rate: 135, spo2: 91}
    expect: {risk: none}
  - name: Weeks of pregnancy say the same
    facts: {gestation_weeks: 20}
    expect: {risk: none}
  - name: Inspired oxygen of 24% scores 2
    facts: {inspired_oxygen: 24}
    expect: {risk: low, scores: {news2: 2}}
  - name: Inspired oxygen of 21% is air
    facts: {inspired_oxygen: 21}
    expect: {risk: low, scores: {news2: 0}}
