# A measure that is not stated is unknown, and leaves the score a range. A finding that is not stated is absent.
facts:
  respiratory_rate: {label: Respiratory rate, type: number, unit: /min, range: [0, 150], reader: numbers, expected: yes}
  spo2: {label: Oxygen saturation, type: number, unit: '%', range: [20, 100], reader: numbers, expected: yes}
  systolic_bp: {label: Systolic pressure, type: number, unit: mmHg, range: [0, 350], reader: numbers, expected: yes}
  heart_rate: {label: Heart rate, type: number, unit: /min, range: [0, 350], reader: numbers, expected: yes}
  temperature_c: {label: Temperature, type: number, unit: °C, range: [13, 46], reader: numbers, expected: yes}
  gcs: {label: Glasgow Coma Scale, type: number, range: [3, 15], reader: numbers}
  oxygen_flow_l_min: {label: Oxygen flow, type: number, unit: L/min, range: [0, 80], reader: numbers}
  gestation_weeks: {label: Length of pregnancy, type: number, unit: weeks, range: [1, 45], reader: numbers}
  inspired_oxygen: {label: Inspired oxygen, type: number, unit: '%', range: [20, 100], given_by_caller: yes}
  age_years:
    label: Age
    type: number
    unit: years
    other_units: {days: 365.25, weeks: 52.17857, months: 12}
    range: [0, 125]
    reader: numbers
    assume: {value: 30, because: 'No age was stated, so the patient is taken to be 16 or over.'}

  oxygen_given:
    label: On oxygen
    means: Any added oxygen, by cannula or mask.
    reader: findings
    given_by_caller: yes
  high_flow_oxygen: {label: On high-flow oxygen, reader: findings, implies: [oxygen_given]}
  home_oxygen: {label: Uses oxygen at home, reader: findings}
  altered_mental_status:
    label: New confusion, or not alert
    means: Newly confused, or responds only to voice or pain, or not at all.
    reader: findings
    given_by_caller: yes
    phrases: [new confusion, responds to voice, responds only to voice, responds to pain, responds only to pain]
  unresponsive: {label: Unresponsive, reader: findings, implies: [altered_mental_status]}
  pregnant: {label: Pregnant, reader: findings, given_by_caller: yes}
  spo2_scale_2:
    label: SpO2 scale 2 is ordered
    means: A clinician has ordered it, for confirmed hypercapnic respiratory failure.
    given_by_caller: yes
