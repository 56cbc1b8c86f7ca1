# Each comparison names an edge of the normal range and the way out. With everything else the same, a reading at or
# past that edge cannot lower the level by moving further the same way.
properties:
  - id: worse-pulse
    says: A pulse further outside the normal range for the age never makes the level less urgent
    never_less_urgent:
      further:
        - heart_rate >= high_risk.heart_rate
        - heart_rate <= lowest_normal.heart_rate
        - earlier_heart_rate >= high_risk.heart_rate
        - earlier_heart_rate <= lowest_normal.heart_rate
        - repeat_heart_rate >= high_risk.heart_rate
        - repeat_heart_rate <= lowest_normal.heart_rate

  - id: worse-breathing
    says: A respiratory rate further outside the normal range for the age never makes the level less urgent
    never_less_urgent:
      further:
        - respiratory_rate >= high_risk.respiratory_rate
        - respiratory_rate <= lowest_normal.respiratory_rate
        - earlier_respiratory_rate >= high_risk.respiratory_rate
        - earlier_respiratory_rate <= lowest_normal.respiratory_rate
        - repeat_respiratory_rate >= high_risk.respiratory_rate
        - repeat_respiratory_rate <= lowest_normal.respiratory_rate

  - id: worse-oxygen
    says: A lower oxygen saturation never makes the level less urgent
    never_less_urgent:
      further: [spo2 <= 100, earlier_spo2 <= 100, repeat_spo2 <= 100]

  - id: more-oxygen
    says: A higher flow of oxygen never makes the level less urgent
    never_less_urgent:
      further: [oxygen_flow_l_min >= 0]

  - id: worse-pressure
    says: A blood pressure further outside the normal range for the age never makes the level less urgent
    never_less_urgent:
      further:
        - systolic_bp >= highest_normal.systolic_bp
        - systolic_bp <= lowest_normal.systolic_bp
        - earlier_systolic_bp >= highest_normal.systolic_bp
        - earlier_systolic_bp <= lowest_normal.systolic_bp
        - diastolic_bp >= 80
        - diastolic_bp <= 60
        - earlier_diastolic_bp >= 80
        - earlier_diastolic_bp <= 60

  - id: worse-temperature
    says: A temperature further from 37 °C never makes the level less urgent
    never_less_urgent:
      further: [temperature_c >= 37, temperature_c <= 37, earlier_temperature_c >= 37, earlier_temperature_c <= 37]

  - id: worse-glucose
    says: A blood glucose further from 100 mg/dL never makes the level less urgent
    never_less_urgent:
      further: [glucose_mg_dl >= 100, glucose_mg_dl <= 100, earlier_glucose_mg_dl >= 100, earlier_glucose_mg_dl <= 100]

  - id: worse-consciousness-or-pain
    says: A lower coma score or a higher pain score never makes the level less urgent
    never_less_urgent:
      further: [gcs <= 15, earlier_gcs <= 15, pain >= 0]
