# The National Early Warning Score 2, © Royal College of Physicians, London, 2017. The College asks for credit, and
# that the score is not altered. No clinician has checked these files against the published chart.
pack:
  name: news2
  title: National Early Warning Score 2
  notice: >-
    Decision support for a clinician. It is not clinically validated. NEWS2 is the work of the Royal College of
    Physicians (2017), which has not reviewed this software.
  outcome: risk
  outcomes:
    - {value: high, label: High risk, action: Call for an emergency response.}
    - {value: medium, label: Medium risk, action: Call for an urgent response.}
    - {value: low-medium, label: Low-medium risk, action: Ask for an urgent response on the ward.}
    - {value: low, label: Low risk, action: The ward responds by itself.}
  high_risk: [high, medium]
  compare_by:
    age: {fact: age_years, bands: {0: under 16, 16: 16 to 64, 65: 65 and over}}
  steps:
    - {id: A, question: 'Does anything speak against using NEWS2?'}
    - {id: B, question: 'What do the points add up to?'}
  undecided: >-
    The risk cannot be judged. NEWS2 is for patients of 16 or over who are not pregnant, and a low risk needs every measure.
  undecided_as: incomplete
  bases:
    news2: {label: NEWS2}
