properties:
  - id: worse-second-opinion
    says: A higher estimate of risk or of resources never makes the level less urgent
    never_less_urgent:
      further:
        - critical_care_probability >= 0
        - high_acuity_probability >= 0
        - admission_probability >= 0
        - many_resources_probability >= 0
        - any_resource_probability >= 0
