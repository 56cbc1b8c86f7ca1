defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  uri: yes}
cases:
  - name: A risk of 2% asks for review, and leaves the level
    facts: {critical_care_probability: 0.02}
    expect: {level: 5, review: yes, fires: [second-opinion]}
  - name: A risk just under it does not
    facts: {critical_care_probability: 0.0199}
    expect: {level: 5, review: no, silent: [second-opinion]}
  - name: A patient who is already level 2 needs no second look
    facts: {stroke_symptoms: yes, critical_care_probability: 0.5}
    expect: {level: 2, review: no}
  - name: A low opinion lowers nothing
    facts: {stroke_symptoms: yes, predicted_level: 5, critical_care_probability: 0}
    expect: {level: 2, silent: [second-opinion]}
  - name: A bare complaint with a risk of 3% is level 2
    facts: {bare_complaint: yes, critical_care_probability: 0.03}
    expect: {level: 2, fires: [critical-in-past-visits]}
  - name: One just under it is not
    facts: {bare_complaint: yes, critical_care_probability: 0.0299}
    expect: {level: 5, review: yes, silent: [critical-in-past-visits]}
  - name: A note needs a risk of 10%
    facts: {critical_care_probability: 0.1}
    expect: {level: 2, fires: [critical-in-past-visits]}
  - name: One just under it asks for review
    facts: {critical_care_probability: 0.099}
    expect: {level: 5, review: yes, silent: [critical-in-past-visits]}
