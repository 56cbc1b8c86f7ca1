# Readings from before triage (at home or in the ambulance), and rechecks after it.
reader: numbers
facts:
  earlier_heart_rate:
    label: Earlier heart rate
    type: number
    unit: /min
    range: [0, 350]
  earlier_respiratory_rate:
    label: Earlier respiratory rate
    type: number
    unit: /min
    range: [0, 150]
  earlier_spo2:
    label: Earlier oxygen saturation
    type: number
    unit: '%'
    range: [20, 100]
  earlier_systolic_bp:
    label: Earlier systolic pressure
    type: number
    unit: mmHg
    range: [0, 350]
  earlier_temperature_c:
    label: Earlier temperature
    type: number
    unit: °C
    range: [13, 46]
  earlier_diastolic_bp:
    label: Earlier diastolic pressure
    type: number
    unit: mmHg
    range: [0, 250]
  earlier_gcs:
    label: Earlier Glasgow Coma Scale
    type: number
    range: [3, 15]
  earlier_glucose_mg_dl:
    label: Earlier blood glucose
    type: number
    unit: mg/dL
    range: [0, 3000]
  repeat_heart_rate:
    label: Repeat heart rate
    type: number
    unit: /min
    range: [0, 350]
  repeat_respiratory_rate:
    label: Repeat respiratory rate
    type: number
    unit: /min
    range: [0, 150]
  repeat_spo2:
    label: Repeat oxygen saturation
    type: number
    unit: '%'
    range: [20, 100]
  baseline_spo2:
    label: Usual oxygen saturation
    type: number
    unit: '%'
    range: [50, 100]
