thresholds:
  medium_from: {value: 5, source: 'Royal College of Physicians, NEWS2 (2017)'}
  high_from: {value: 7, source: 'Royal College of Physicians, NEWS2 (2017)'}

derived:
  not_for_news2:
    label: Under 16, or pregnant
    when: {any: [age_years < 16, pregnant, gestation_weeks is stated]}
  one_measure_scores_3:
    label: One measure scores 3
    when: {any: [breathing_3, saturation_3, pressure_3, pulse_3, temperature_3, not_alert]}

rules:
  - id: not-for-this-patient
    step: A
    title: A child or a pregnant patient
    when: not_for_news2
    then: {review: clinical}
    because: NEWS2 does not hold under 16 or in pregnancy. Use a chart that is made for this patient.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2

  - id: oxygen-unclear
    step: A
    title: Uses oxygen at home, and none is recorded now
    when: {all: [home_oxygen, oxygen_given is not stated, oxygen_flow_l_min is not stated]}
    then: {review: incomplete}
    because: The patient uses oxygen at home. If it is on now, it adds 2 points.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2

  - id: high
    step: B
    title: A total of 7 or more
    when: {all: [not not_for_news2, news2 >= high_from]}
    then: {risk: high}
    because: The points add up to {high_from} or more.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2

  - id: medium
    step: B
    title: A total of 5 or more
    when: {all: [not not_for_news2, news2 >= medium_from]}
    then: {risk: medium}
    because: The points add up to {medium_from} or more.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2

  - id: low-medium
    step: B
    title: One measure scores 3
    when: {all: [not not_for_news2, one_measure_scores_3]}
    then: {risk: low-medium}
    because: One measure alone scores 3.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2

  - id: low
    step: B
    title: A total of 4 or less, with no 3
    when: {all: [not not_for_news2, news2 < medium_from, not one_measure_scores_3]}
    then: {risk: low}
    because: The points add up to less than {medium_from}, and no measure scores 3.
    source: Royal College of Physicians, NEWS2 (2017)
    basis: news2
