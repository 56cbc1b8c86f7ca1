# Estimates from a network trained on past visits (docs/acuity-model.md). terms/past_visits.yaml says what they may decide.
reader: acuity
heading: Second opinion from a statistical model
facts:
  predicted_level: {label: Level that a nurse would give, type: number, range: [1, 5]}
  level_1_probability: {label: Level 1, type: number, range: [0, 1]}
  level_2_probability: {label: Level 2, type: number, range: [0, 1]}
  level_3_probability: {label: Level 3, type: number, range: [0, 1]}
  level_4_probability: {label: Level 4, type: number, range: [0, 1]}
  level_5_probability: {label: Level 5, type: number, range: [0, 1]}
  high_acuity_probability: {label: Level 1 or 2, type: number, range: [0, 1]}
  admission_probability: {label: Admission, type: number, range: [0, 1]}
  any_resource_probability: {label: One resource or more, type: number, range: [0, 1]}
  many_resources_probability: {label: Two resources or more, type: number, range: [0, 1]}
  critical_care_probability: {label: Critical care or death, type: number, range: [0, 1]}
