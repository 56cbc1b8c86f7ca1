# yaml-language-server: $$schema=.schemas/rules.json
facts:
  heart_rate:
    label: Heart rate
    type: number
    unit: /min
    range: [0, 350]
    expected: yes    # A decision says when it is missing.
    reader: numbers    # It is also read from a note.
  staff_worried:
    label: Staff are worried
    given_by_caller: yes
    phrases: [staff worried, staff concerned]
