# A well adult with findings alone, so that their usual resources set the level.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8}
cases:
  - name: A prescription refill
    facts: {medication_refill: yes}
    expect: {level: 5}
  - name: A wound check
    facts: {wound_check: yes}
    expect: {level: 5}
  - name: A cold
    facts: {uri: yes, cough: yes}
    expect: {level: 5}
  - name: A toothache
    facts: {dental_pain: yes}
    expect: {level: 5}
  - name: A sprain takes an X-ray
    facts: {sprain: yes}
    expect: {level: 4}
  - name: A laceration takes a repair
    facts: {laceration: yes}
    expect: {level: 4}
  - name: Urinary symptoms take a urine test
    facts: {urinary_symptoms: yes}
    expect: {level: 4}
  - name: A sore throat takes a culture
    facts: {sore_throat: yes}
    expect: {level: 4}
  - name: A likely fracture takes an X-ray, since a splint does not count
    facts: {fracture: yes}
    expect: {level: 4}
  - name: Abdominal pain takes tests and imaging
    facts: {abdominal_pain: yes}
    expect: {level: 3}
  - name: Vomiting with dehydration takes tests and fluids
    facts: {vomiting: yes, dehydration: yes}
    expect: {level: 3}
