# yaml-language-server: $$schema=.schemas/rules.json
pack:
  name: $name
  title: $title
  notice: Decision support for a clinician. It is not clinically validated.
  triage: no    # It goes beside the triage scale. With "yes" and numbered outcomes, it replaces that.
  outcome: result    # Your word for what the pack decides.
  outcomes:    # The most urgent first.
    - {value: act, label: Act now, action: Tell the nurse in charge.}
    - {value: routine, label: Routine, action: Go on as planned.}
  high_risk: [act]
  steps:
    - {id: A, question: 'How many signs are there?'}
  undecided: Too little is known to give a result.
  undecided_as: incomplete
  bases:
    local: {label: Local policy}
