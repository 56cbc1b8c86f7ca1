# Unless a case says otherwise: a bare cold in a young adult, of a kind that seldom needs anything.
defaults: {age_years: 30, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  uri: yes, bare_complaint: yes, any_resource_probability: 0.29, many_resources_probability: 0.1,
  admission_probability: 0.01}
cases:
  - name: Nothing is likely
    facts: {many_resources_probability: 0.39, admission_probability: 0.079}
    expect: {level: 5, silent: [many-resources-in-past-visits, admitted-in-past-visits, few-resources-in-past-visits,
      a-resource-in-past-visits]}
  - name: One resource is likely enough
    facts: {any_resource_probability: 0.3}
    expect: {level: 4, fires: [a-resource-in-past-visits]}
  - name: Two are likely enough
    facts: {many_resources_probability: 0.4}
    expect: {level: 3, fires: [many-resources-in-past-visits]}
  - name: Admission is likely enough
    facts: {admission_probability: 0.08}
    expect: {level: 3, fires: [admitted-in-past-visits]}
  - name: A note's own count stands
    facts: {bare_complaint: no, any_resource_probability: 0.9, many_resources_probability: 0.69,
      admission_probability: 0.2}
    expect: {level: 5}
  - name: A note is raised when two resources are very likely
    facts: {bare_complaint: no, many_resources_probability: 0.7}
    expect: {level: 3, fires: [many-resources-in-past-visits]}
  - name: Unread text gets no level from past visits
    facts: {other_language: yes, any_resource_probability: 0.9, many_resources_probability: 0.8,
      admission_probability: 0.2}
    expect: {level: none}
  - name: Nor does its count of two
    facts: {other_language: yes, abdominal_pain: yes}
    expect: {level: none, silent: [few-resources-in-past-visits]}
  - name: A count of two gives way to past visits
    facts: {abdominal_pain: yes}
    expect: {level: 4, fires: [few-resources-in-past-visits], silent: [many-resources]}
  - name: It stands in a note
    facts: {abdominal_pain: yes, bare_complaint: no}
    expect: {level: 3}
  - name: It stands with no age
    facts: {abdominal_pain: yes, age_years: unknown}
    expect: {level: 3}
  - name: It stands when the resources are unknown
    facts: {abdominal_pain: yes, many_resources_probability: unknown, any_resource_probability: unknown}
    expect: {level: 3}
  - name: It stands when admission is unknown
    facts: {abdominal_pain: yes, admission_probability: unknown}
    expect: {level: 3}
  - name: It stands when past visits agree
    facts: {abdominal_pain: yes, many_resources_probability: 0.4}
    expect: {level: 3, fires: [many-resources]}
  - name: It stands when admission is likely
    facts: {abdominal_pain: yes, admission_probability: 0.08}
    expect: {level: 3, fires: [many-resources]}
  - name: A bare fever in a child follows past visits
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, uri: no, fever: yes}
    expect: {level: 4, silent: [child-fever-no-source]}
