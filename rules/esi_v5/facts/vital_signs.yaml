# Readings taken at triage. The ranges keep out impossible values; a pulse, pressure or rate of zero is possible.
reader: numbers
facts:
  heart_rate:
    label: Heart rate
    type: number
    unit: /min
    range: [0, 350]
    expected: true
    excused_by: vitals_normal
  respiratory_rate:
    label: Respiratory rate
    type: number
    unit: /min
    range: [0, 150]
    expected: true
    excused_by: vitals_normal
  spo2:
    label: Oxygen saturation
    type: number
    unit: '%'
    range: [20, 100]
    expected: true
    excused_by: vitals_normal
  systolic_bp:
    label: Systolic pressure
    type: number
    unit: mmHg
    range: [0, 350]
    expected: true
    excused_by: vitals_normal
  temperature_c:
    label: Temperature
    type: number
    unit: °C
    range: [13, 46]
    expected: true
    excused_by: vitals_normal
  oxygen_flow_l_min:
    label: Oxygen flow
    type: number
    unit: L/min
    range: [0, 80]
  diastolic_bp:
    label: Diastolic pressure
    type: number
    unit: mmHg
    range: [0, 250]
    below: systolic_bp
  gcs:
    label: Glasgow Coma Scale
    type: number
    range: [3, 15]
  glucose_mg_dl:
    label: Blood glucose
    type: number
    unit: mg/dL
    range: [0, 3000]
  pain:
    label: Pain score
    type: number
    unit: out of 10
    range: [0, 10]
