# Clinical terms that several rules share.
derived:
  new_mental_change:
    label: New change in mental status
    when:
      all:
        - any: [altered_mentation, all: [gcs is stated, gcs < normal_gcs]]
        - not baseline_mental_status
  perfusion_signs:
    label: Signs of hypoperfusion
    when:
      any: [hypoperfusion, pallor, diaphoresis, new_mental_change, syncope]
  respiratory_compromise:
    label: Signs of respiratory compromise
    when:
      any: [shortness_of_breath, stridor, wheezing, new_mental_change, fast_breathing]
  febrile:
    label: Fever, measured or reported
    when:
      any:
        - fever
        - temperature_c > fever_temperature
        - all: [earlier_temperature_c is stated, earlier_temperature_c > fever_temperature]
  infection_signs:
    label: Signs of infection
    when:
      any: [febrile, chills, skin_infection, abscess, chest_infection_signs, urinary_symptoms]
  severe_pain:
    label: Severe pain, by score or by observation
    when:
      any: [severe_pain_distress, all: [pain is stated, pain >= severe_pain_score]]
  pain_called_severe:
    label: Severe pain, by score, by observation or in words
    when:
      any:
        - severe_pain
        - all: [pain is not stated, called_severe]
  confirmed_severe_pain:
    label: Severe pain that more than a score confirms
    when:
      any:
        - severe_pain_distress
        - all: [pain_called_severe, any: [called_severe, vomiting, diaphoresis, pallor, fast_pulse]]
  injured:
    label: Signs of injury
    when:
      any: [head_injury, torso_injury, abdominal_trauma, fracture, dislocation, laceration, limb_injury,
        vehicle_crash, assault]
  # What turns a situation that the handbook says to consider into level 2 (project default).
  warning_sign:
    label: A high-risk vital sign or observed distress
    when:
      any: [fast_pulse, fast_breathing, unusually_low_oxygen, severe_pain_distress]
