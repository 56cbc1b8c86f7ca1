# Conditions that a caller may give from the chart, for the second opinion. In a note only a code names one.
facts:
  history_of_heart_failure:
    label: History of heart failure
    implies: [heart_disease]
    lasting: yes
    codes: {icd10cm: [I50], snomed: [84114007, 42343007]}
  history_of_copd:
    label: History of COPD
    implies: [chronic_lung_disease]
    lasting: yes
    codes: {icd10cm: [J43, J44, J44.1], snomed: [13645005, 195951007]}
  history_of_cancer:
    label: History of cancer
    lasting: yes
    codes: {icd10cm: [Z85]}
  history_of_stroke:
    label: History of stroke or transient ischemic attack
    lasting: yes
    codes: {icd10cm: [I69, Z86.73]}
  history_of_kidney_disease:
    label: History of chronic kidney disease
    lasting: yes
    codes: {icd10cm: [N18], snomed: [709044004]}
  history_of_blood_clot:
    label: History of a venous clot or pulmonary embolism
    lasting: yes
    codes: {icd10cm: [Z86.711, Z86.718]}
  history_of_hiv:
    label: History of HIV
    lasting: yes
    codes: {icd10cm: [B20, Z21], snomed: [86406008]}
  history_of_hypertension:
    label: History of hypertension
    lasting: yes
    codes: {icd10cm: [I10], snomed: [38341003, 59621000]}
  history_of_high_cholesterol:
    label: History of high cholesterol
    lasting: yes
    codes: {icd10cm: [E78.0, E78.2, E78.5], snomed: [13644009, 55822004]}
  history_of_obesity:
    label: History of obesity
    lasting: yes
    codes: {icd10cm: [E66.0, E66.2, E66.81, E66.9], snomed: [414916001]}
  history_of_sleep_apnea:
    label: History of sleep apnea
    lasting: yes
    codes: {icd10cm: [G47.3], snomed: [78275009]}
  history_of_osteoporosis:
    label: History of osteoporosis
    lasting: yes
    codes: {icd10cm: [M81], snomed: [64859006]}
  history_of_depression: {label: History of depression}
  history_of_alcohol_misuse: {label: History of alcohol misuse}
  history_of_drug_misuse: {label: History of drug misuse}
