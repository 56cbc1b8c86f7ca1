# Emergency Severity Index and ESI are registered marks of the Emergency Nurses Association (ENA).
# This pack restates the algorithm in its own words. docs/esi.md explains its defaults.
pack:
  name: esi_v5
  title: Emergency Severity Index, version 5
  notice: >-
    Decision support for a clinician, who makes the triage decision. It is not clinically validated, and the
    Emergency Nurses Association has not reviewed or endorsed it.
  outcome: level
  outcomes:
    - {value: 1, label: Resuscitation, action: Start lifesaving care now., final: true}
    - {value: 2, label: Emergent, action: Place the patient and start care without delay., final: true}
    - {value: 3, label: Urgent, action: Expect two or more types of resource. Reassess while the patient waits.}
    - {value: 4, label: Less urgent, action: Expect one type of resource. Reassess if anything changes.}
    - {value: 5, label: Non-urgent, action: Expect an examination only. Reassess if anything changes.}
  triage: yes
  high_risk: [1, 2]
  # The levels that are right in hindsight, by what a visit turned out to need. docs/study.md explains it.
  right_for: {critical: [1, 2], admitted: [1, 2, 3], many_resources: [3], few_resources: [4, 5]}
  coding:
    name: ESI
    method: ESI v5
    loinc: 75636-1
    display: Emergency severity index [ESI]
    answers: {1: LA21567-5, 2: LA21752-3, 3: LA21753-1, 4: LA21754-9, 5: LA21755-6}
  compare_by:
    age: {fact: age_years, bands: {0: under 1, 1: 1 to 17, 18: 18 to 64, 65: 65 and over}}
    sex: {fact: sex}
  # Project defaults. A state in lasting_days ends by itself; one in lingering_days outlasts its medicine or condition.
  messages:
    within_days: 1
    lasting_days: {pregnant: 300, gestation_weeks: 300, postpartum: 42, recent_covid: 42}
    lingering_days: {anticoagulated: 7, beta_blocker: 2, chemotherapy: 42, corticosteroids: 14, dialysis: 14,
      immunocompromised: 90, pregnant: 42, recent_covid: 28}
  steps:
    - {id: A, question: 'Is a lifesaving intervention needed now?'}
    - {id: B, question: 'Is the patient high risk, newly confused, or in severe pain or distress?'}
    - {id: C, question: 'How many types of resource will the visit need?'}
    - {id: D, question: 'Is a vital sign in the high-risk range for the age?'}
  undecided: No complaint was recognized and nothing points to level 1 or 2, so a nurse must assign the level.
  bases:
    v5: {label: ESI v5}
    v4: {label: 'ESI v4, carried over'}
    default:
      label: Project default, not ESI
      warning: ESI leaves this call to the nurse, and the rules took their default. Please confirm the level.
