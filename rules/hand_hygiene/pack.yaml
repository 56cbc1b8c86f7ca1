# Entry and exit compliance ("wash in, wash out"). docs/hand-hygiene.md explains the facts.
pack:
  name: hand_hygiene
  title: Hand hygiene on room entry and exit
  notice: >-
    Decision support for infection-prevention staff, and not clinically validated. It measures dispenser use on
    entry and exit, not the WHO five moments, and does not tell staff from visitors.
  outcome: result
  outcomes:
    - {value: non_compliant, label: Non-compliant, action: Counts against the rate.}
    - {value: unknown, label: Unknown, action: Left out of the rate and never counted as a failure.}
    - {value: not_counted, label: Not a visit, action: Left out of the rate.}
    - {value: compliant, label: Compliant, action: Counts towards the rate.}
  steps:
    - {id: A, question: 'Did a sensor fail, or was the stay too short to count?'}
    - {id: B, question: 'Did the person use a dispenser in time?'}
    - {id: C, question: 'Could a use have been missed?'}
    - {id: D, question: 'Was the whole window watched, with no use?'}
  undecided: Too little is known of this crossing to judge it.
  bases:
    audit: {label: Entry and exit audit}
    default: {label: Project default}
