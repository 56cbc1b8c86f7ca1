properties:
  - id: low-needs-every-measure
    says: The risk is never low while a measure is missing
    whenever:
      any:
        - respiratory_rate is not stated
        - spo2 is not stated
        - systolic_bp is not stated
        - heart_rate is not stated
        - temperature_c is not stated
    always: {risk: [high, medium, low-medium, none]}
  - id: full-set-has-a-risk
    says: Every measure, in a patient whom NEWS2 is for, always gives a risk
    whenever:
      all:
        - not not_for_news2
        - respiratory_rate is stated
        - spo2 is stated
        - systolic_bp is stated
        - heart_rate is stated
        - temperature_c is stated
    always: {risk: [high, medium, low-medium, low]}
  - id: not-for-children
    says: A child or a pregnant patient never gets a risk
    whenever: not_for_news2
    always: {risk: none}
  - id: worse-is-never-calmer
    says: Oxygen, confusion, or a measure further from normal never lowers the risk
    unless: spo2_scale_2
    never_less_urgent:
      adding: [oxygen_given, altered_mental_status]
      further:
        - respiratory_rate >= 20
        - respiratory_rate <= 12
        - spo2 <= 100
        - systolic_bp >= 219
        - systolic_bp <= 111
        - heart_rate >= 90
        - heart_rate <= 51
        - temperature_c >= 38
        - temperature_c <= 36.1
