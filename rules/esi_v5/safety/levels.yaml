# Which level a patient gets. docs/safety.md explains the format.
properties:
  - id: apnea-is-level-1
    says: A patient who is not breathing is always level 1
    whenever:
      any: [apnea, respiratory_rate == 0, repeat_respiratory_rate == 0]
    always: {level: 1}

  - id: arrest-is-level-1
    says: A patient in cardiac arrest, or with no pulse or pressure, is always level 1
    whenever:
      any: [cardiac_arrest, heart_rate == 0, repeat_heart_rate == 0, systolic_bp == 0]
    always: {level: 1}

  - id: unnamed-danger-is-high-risk
    says: A patient with a danger that no other finding names is always level 1 or 2
    whenever: other_danger
    always: {level: [1, 2]}

  - id: positive-screen-is-high-risk
    says: A patient with a positive screen for suicide, stroke or sepsis is always level 1 or 2
    whenever:
      any: [suicide_screen_positive, stroke_screen_positive, sepsis_screen_positive]
    always: {level: [1, 2]}

  - id: named-dangers-are-high-risk
    says: Suicidal thoughts, signs of stroke or torsion, or a fever under 90 days is level 1 or 2, whatever is estimated
    whenever:
      any:
        - suicidal_ideation
        - stroke_symptoms
        - ovarian_torsion
        - testicular_pain
        - all: [young_infant, temperature_c >= fever_temperature]
    always: {level: [1, 2]}

  - id: every-complaint-gets-a-level
    says: Every patient whose complaint could be read gets a level
    whenever: readable_complaint
    always: {level: [1, 2, 3, 4, 5]}

  - id: one-level-by-resources
    says: The count of resources gives each such patient exactly one of levels 3, 4 and 5
    whenever: readable_complaint
    exactly_one_fires: [many-resources, one-resource, no-resources, few-resources-in-past-visits]

  - id: no-false-calm
    says: Any other patient is level 1 or 2, or is left to the nurse, and is never level 3, 4 or 5
    unless: readable_complaint
    always: {level: [1, 2, none]}
