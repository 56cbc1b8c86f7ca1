# Age, sex and other numbers of the history.
reader: numbers
facts:
  age_years:
    label: Age
    type: number
    unit: years
    other_units: {days: 365.25, weeks: 52.17857, months: 12}
    range: [0, 125]
    expected: true
    assume: {value: 30, because: 'No age was stated, so adult limits apply.'}
  sex:
    label: Sex
    type: choice
    choices: [female, male, other]
  gestation_weeks:
    label: Length of pregnancy
    type: number
    unit: weeks
    range: [1, 45]
  postpartum_weeks:
    label: Time since giving birth
    type: number
    unit: weeks
    range: [0, 104]
  fall_height_m:
    label: Height of fall
    type: number
    unit: m
    range: [0, 1000]
