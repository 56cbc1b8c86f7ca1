# What the second opinion may decide. It learnt from bare complaints with vital signs, so it can lower a level only for
# those: a note holds details that it never saw. Wherever an estimate is unknown, the more urgent answer stands.
thresholds:
  critical_risk: {value: 0.03, source: 'Project default, chosen on NHAMCS validation visits'}
  critical_risk_for_a_note: {value: 0.1, source: Project default}
  emergent_share: {value: 0.4, source: 'Project default, chosen on NHAMCS validation visits'}
  admission_risk: {value: 0.08, source: 'Project default, chosen on NHAMCS validation visits'}
  many_resources_share: {value: 0.4, source: 'Project default, chosen on NHAMCS validation visits'}
  many_resources_share_for_a_note: {value: 0.7, source: Project default}
  any_resource_share: {value: 0.3, source: 'Project default, chosen on NHAMCS validation visits'}
  coronary_age: {value: 45, unit: years, source: Project default}

derived:
  like_past_visits:
    label: A bare complaint, like those that the second opinion learnt from
    when:
      all: [bare_complaint, not findings_given]
  low_risk:
    label: Low risk, judged by past visits
    when:
      all:
        - like_past_visits
        - age_years is stated
        - heart_rate is stated
        - any: [spo2 is stated, respiratory_rate is stated]
        - critical_care_probability is stated
        - critical_care_probability < critical_risk
        - high_acuity_probability is stated
        - high_acuity_probability < emergent_share
  young_and_low_risk:
    label: Young, and low risk judged by past visits
    when:
      all: [low_risk, age_years < coronary_age]
  few_resources_likely:
    label: Few resources and no admission, judged by past visits
    when:
      all:
        - like_past_visits
        - age_years is stated
        - many_resources_probability is stated
        - many_resources_probability < many_resources_share
        - admission_probability is stated
        - admission_probability < admission_risk
