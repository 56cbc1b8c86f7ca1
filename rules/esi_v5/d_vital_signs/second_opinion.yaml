# The second opinion catches what the named rules miss, and says when it has held a default back.
# docs/defaults.md gives how many visits each rule moves.
thresholds:
  second_opinion_critical_risk: {value: 0.02, source: 'Project default, chosen on NHAMCS validation visits'}

rules:
  - id: critical-in-past-visits
    step: D
    title: Such visits may end in critical care
    when:
      all:
        - critical_care_probability is stated
        - any:
            - critical_care_probability >= critical_risk_for_a_note
            - all: [bare_complaint, critical_care_probability >= critical_risk]
    then: {level: 2}
    because: >-
      Of past patients with such a complaint, age and vital signs, {critical_care_probability} needed critical care
      or died.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default

  - id: low-risk-in-past-visits
    step: D
    title: A possible danger, but such visits are low risk
    when:
      all:
        - low_risk
        - any: [chest_pain, syncope, seizure, vision_change]
    then: {review: clinical}
    because: >-
      Only a complaint was given. Of past patients with such a complaint, age and vital signs,
      {critical_care_probability} needed critical care or died, and nurses gave {high_acuity_probability} level 1 or
      2. So this is not raised to level 2; look for a danger that the complaint does not show.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default

  - id: second-opinion
    step: D
    title: The second opinion sees a high risk
    when:
      all: [critical_care_probability is stated, critical_care_probability >= second_opinion_critical_risk]
    then: {review: true}
    because: >-
      The second opinion, a model of past visits, puts the chance of critical care or death at
      {critical_care_probability}. That is high for this level, so look again.
    source: Project default (a model trained on the CDC's NHAMCS emergency visits, 2015-2020; not part of ESI)
    basis: default
