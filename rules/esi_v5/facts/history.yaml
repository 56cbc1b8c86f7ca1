# Conditions that a caller may give from the chart, for the second opinion. They are not read from notes.
facts:
  history_of_heart_failure: {label: History of heart failure, implies: [heart_disease]}
  history_of_copd: {label: History of COPD, implies: [chronic_lung_disease]}
  history_of_cancer: {label: History of cancer}
  history_of_stroke: {label: History of stroke or transient ischemic attack}
  history_of_kidney_disease: {label: History of chronic kidney disease}
  history_of_blood_clot: {label: History of a venous clot or pulmonary embolism}
  history_of_hiv: {label: History of HIV}
  history_of_hypertension: {label: History of hypertension}
  history_of_high_cholesterol: {label: History of high cholesterol}
  history_of_obesity: {label: History of obesity}
  history_of_sleep_apnea: {label: History of sleep apnea}
  history_of_osteoporosis: {label: History of osteoporosis}
  history_of_depression: {label: History of depression}
  history_of_alcohol_misuse: {label: History of alcohol misuse}
  history_of_drug_misuse: {label: History of drug misuse}
